import type { Model } from '@kelma/core';
import { loadModel } from '@kelma/core/model';
import { data } from './model.generated.ts';

/** Orders French UD input: `createRealiser(fr, { model })`. */
export const model: Model = loadModel(data);
