import { KelmaError } from '../errors.ts';
import { WEIGHT_BITS } from './features.ts';

export const MODEL_FORMAT = 1;

/** A trained model, as plain JSON. */
export interface ModelData {
  readonly format: number;
  /** What one unit of a weight is worth. */
  readonly scale: number;
  /** Base 64: for each weight that is not 0, a byte for the distance from the last one, and a byte for its value. */
  readonly weights: string;
}

export function decodeWeights({ format, weights: encoded }: ModelData): Int8Array {
  if (format !== MODEL_FORMAT) {
    throw new KelmaError(`the model has format ${format}, and this release of Kelma reads format ${MODEL_FORMAT}`);
  }
  const bytes = atob(encoded);
  const weights = new Int8Array(2 ** WEIGHT_BITS);
  for (let i = 0, index = 0; i < bytes.length; i += 2) {
    index += bytes.charCodeAt(i);
    weights[index] = bytes.charCodeAt(i + 1);
  }
  return weights;
}
