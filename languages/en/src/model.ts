import type { Model } from '@kelma/core';
import { loadModel } from '@kelma/core/model';
import { data } from './model.generated.ts';

/** Orders English UD input: `createRealiser(en, { model })`. */
export const model: Model = loadModel(data);
