import type { Ngrams } from '@kelma/rank';
import { model } from './ranking/ngrams.generated.ts';
import { spellings } from './ranking/spellings.ts';
import { wording } from './ranking/wording.ts';

/** Ranks German sentences: `createRanker(de, ngrams)`. */
export const ngrams: Ngrams = { model, spellings, wording };
