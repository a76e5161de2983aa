import type { Model } from '@kelma/core';
import { loadModel } from '@kelma/core/model';
import { data } from './model.generated.ts';

/** Orders Maltese UD input: `createRealiser(mt, { model })`. */
export const model: Model = loadModel(data);
