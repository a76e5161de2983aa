import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';

/** The path of a file in the data folder, which `KELMA_DATA` names. */
export function dataPath(path: string): string {
  const folder = process.env.KELMA_DATA;
  if (!folder) throw new Error('Set KELMA_DATA to the data folder: docs/data.md says how to make one.');
  return join(folder, path);
}

/** The text of a file in the data folder: `readData('ud/en/ewt-train.conllu.gz')`. */
export function readData(path: string): string {
  const bytes = readFileSync(dataPath(path));
  return new TextDecoder().decode(path.endsWith('.gz') ? gunzipSync(bytes) : bytes);
}
