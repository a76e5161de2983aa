/** Weights by hashed feature: whole numbers in a model that ships, and fractions in training. */
export type Weights = Int8Array | Float32Array;

export const WEIGHT_BITS = 22;

/** The place of a hashed feature among the weights. */
export function weightIndex(hash: number): number {
  return Math.imul(hash ^ (hash >>> 15), 0x2c1b3c6d) >>> (32 - WEIGHT_BITS);
}

/** Hashes the features of the words whose rows start at `a` and `b`, and returns how many there are. */
export type FeatureHasher = (hashes: Int32Array, rows: Int32Array, a: number, b: number, context: number) => number;
