import { createReadStream } from 'node:fs';
import { pipeline, type Readable } from 'node:stream';

/** The name of a file without `.gz`, in lower case, for its extension to be read. */
export function plainName(file: string): string {
  return file.toLowerCase().replace(/\.gz$/, '');
}

/** The text of a file, or of standard input for `-`, in chunks. It throws where the bytes are not UTF-8. */
export async function* readChunks(file: string): AsyncGenerator<string> {
  let bytes: Readable = file === '-' ? process.stdin : createReadStream(file);
  if (/\.gz$/i.test(file)) {
    const { createGunzip } = await import('node:zlib');
    // An error in either stream comes out of the loop below.
    bytes = pipeline(bytes, createGunzip({ chunkSize: 65_536 }), () => {});
  }
  const decoder = new TextDecoder('utf-8', { fatal: true });
  for await (const chunk of bytes) yield decoder.decode(chunk, { stream: true });
  yield decoder.decode();
}

export async function readText(file: string): Promise<string> {
  let text = '';
  for await (const chunk of readChunks(file)) text += chunk;
  return text;
}
