import type { Model } from '@kelma/core';
import { loadModel } from '@kelma/core/model';
import { data } from './model.generated.ts';

/** Orders German UD input: `createRealiser(de, { model })`. */
export const model: Model = loadModel(data);
