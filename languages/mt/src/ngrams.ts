import type { Ngrams } from '@kelma/rank';
import { model } from './ranking/ngrams.generated.ts';
import { spellings } from './ranking/spellings.ts';
import { wording } from './ranking/wording.ts';

/** Ranks Maltese sentences: `createRanker(mt, ngrams)`. */
export const ngrams: Ngrams = { model, spellings, wording };
