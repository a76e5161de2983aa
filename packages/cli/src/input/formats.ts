import type { Input } from '@kelma/core';
import { ConlluReader } from '@kelma/core/plugin';
import { JsonLinesReader, JsonReader } from './json.ts';
import { plainName, readChunks } from './text.ts';

/** One input of a file, with the line where it starts: its tree, or what is wrong with it. */
export type Entry =
  | { readonly line: number; readonly tree: Input; readonly error?: undefined }
  | { readonly line: number; readonly tree?: undefined; readonly error: Error };

/** Reads one file in chunks, and returns the inputs that each completes. */
export interface Reader {
  push(chunk: string): Entry[];
  end(): Entry[];
}

export const INPUT_FORMATS = ['conllu', 'json'] as const;

export type InputFormat = (typeof INPUT_FORMATS)[number];

export function formatOf(file: string): InputFormat {
  return /\.(json|jsonl|ndjson)$/.test(plainName(file)) ? 'json' : 'conllu';
}

function readerFor(file: string, format: InputFormat): Reader {
  if (format === 'conllu') return new ConlluReader();
  return /\.(jsonl|ndjson)$/.test(plainName(file)) ? new JsonLinesReader() : new JsonReader();
}

/** The inputs of a file, a batch for each chunk. It throws if the file itself can't be read. */
export async function* readEntries(file: string, format: InputFormat): AsyncGenerator<Entry[]> {
  const reader = readerFor(file, format);
  for await (const chunk of readChunks(file)) yield reader.push(chunk);
  yield reader.end();
}
