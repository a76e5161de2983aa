import type { Model } from '@kelma/core';
import { loadModel } from '@kelma/core/model';
import { data } from './model.generated.ts';

/** Orders Portuguese UD input: `createRealiser(ptBR, { model })`. */
export const model: Model = loadModel(data);
