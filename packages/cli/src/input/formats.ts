import type { Input, Language } from '@kelma/core';
import { ConlluReader } from '@kelma/core/plugin';
import type { Note } from '@kelma/simplenlg';
import { JsonLinesReader, JsonReader } from './json.ts';
import { plainName, readChunks } from './text.ts';

/** One input of a file, with the line where it starts: its tree, or what is wrong with it. */
export type Entry =
  | { readonly line: number; readonly tree: Input; readonly notes?: readonly Note[]; readonly error?: undefined }
  | { readonly line: number; readonly tree?: undefined; readonly notes?: undefined; readonly error: Error };

/** Reads one file in chunks, and returns the inputs that each completes. */
export interface Reader {
  push(chunk: string): Entry[];
  end(): Entry[];
}

export const INPUT_FORMATS = ['conllu', 'json', 'xml'] as const;

export type InputFormat = (typeof INPUT_FORMATS)[number];

export function formatOf(file: string): InputFormat {
  if (plainName(file).endsWith('.xml')) return 'xml';
  return /\.(json|jsonl|ndjson)$/.test(plainName(file)) ? 'json' : 'conllu';
}

async function readerFor(file: string, format: InputFormat, language: Language | undefined): Promise<Reader> {
  if (format === 'xml') return new (await import('@kelma/simplenlg')).SimpleNlgReader(language as Language);
  if (format === 'conllu') return new ConlluReader();
  return /\.(jsonl|ndjson)$/.test(plainName(file)) ? new JsonLinesReader() : new JsonReader();
}

/** The inputs of a file, a batch for each chunk. It throws if the file itself can't be read. XML needs a language. */
export async function* readEntries(file: string, format: InputFormat, language?: Language): AsyncGenerator<Entry[]> {
  const reader = await readerFor(file, format, language);
  for await (const chunk of readChunks(file)) yield reader.push(chunk);
  yield reader.end();
}
