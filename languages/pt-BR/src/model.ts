import type { Model } from '@kelma/core';
import { loadModel } from '@kelma/core/model';
import { data } from './model.generated.ts';
import { model as ngrams } from './ranking/ngrams.generated.ts';
import { spellings } from './ranking/spellings.ts';

/** Orders Portuguese UD input: `createRealiser(ptBR, { model })`. */
export const model: Model = loadModel(data, { model: ngrams, spellings });
