import { MODEL_FORMAT, type ModelData } from '@kelma/core/model';

/** Finer steps gain nothing, and compress worse. */
const SCALE = 1 / 48;

/** Packs the largest weights, `limit` of them at most. */
export function encodeModel(weights: Float32Array, limit: number): ModelData {
  const sizes = weights
    .filter((weight) => Math.abs(weight) >= SCALE / 2)
    .map(Math.abs)
    .sort();
  const smallest = sizes[Math.max(0, sizes.length - limit)] ?? SCALE;
  const bytes: number[] = [];
  let last = 0;
  for (let index = 0; index < weights.length; index++) {
    const weight = weights[index] as number;
    if (Math.abs(weight) < smallest) continue;
    for (; index - last > 255; last += 255) bytes.push(255, 0);
    bytes.push(index - last, Math.max(-127, Math.min(127, Math.round(weight / SCALE))));
    last = index;
  }
  return { format: MODEL_FORMAT, scale: SCALE, weights: Buffer.from(bytes).toString('base64') };
}
