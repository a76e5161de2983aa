import { createHash } from 'node:crypto';
import * as fs from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { KelmaError } from '@kelma/core';
import { isRecord } from '@kelma/core/plugin';
import { TRAINED_FORMAT } from '@kelma/core/trained';
import type { Files } from './folder.ts';

/** Marks a folder as ours, and has a hash of each file as it was written. */
const RECORD = 'kelma.json';

const STAGE = '.kelma-';
const SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const;

const hashOf = (content: string | Buffer): string => createHash('sha256').update(content).digest('hex');

/** The hashes of the files in a folder that training may write to. It throws for any other folder. */
export function checkPluginFolder(folder: string): Readonly<Record<string, unknown>> {
  if (!fs.existsSync(folder)) return {};
  if (!fs.statSync(folder).isDirectory()) throw new KelmaError('this is a file, not a folder');
  if (fs.readdirSync(folder).every((name) => name.startsWith(STAGE))) return {};
  const path = join(folder, RECORD);
  const record: unknown = fs.existsSync(path) ? JSON.parse(fs.readFileSync(path, 'utf8')) : undefined;
  if (!isRecord(record) || typeof record.format !== 'number' || !isRecord(record.files)) {
    throw new KelmaError('the folder has files that "kelma train" did not write; name a new or empty one');
  }
  if (record.format > TRAINED_FORMAT) {
    throw new KelmaError(`the folder has format ${record.format}, from a later release of Kelma; name another`);
  }
  return record.files;
}

/** Makes all the moves or, if one fails, none. A signal waits until they are made. */
function moveAll(moves: readonly (readonly [from: string, to: string])[]): void {
  const wait = (): void => {};
  const made: (typeof moves)[number][] = [];
  for (const signal of SIGNALS) process.on(signal, wait);
  try {
    for (const move of moves) {
      fs.renameSync(...move);
      made.push(move);
    }
  } catch (error) {
    for (const [from, to] of made.reverse()) fs.renameSync(to, from);
    throw error;
  } finally {
    for (const signal of SIGNALS) process.off(signal, wait);
  }
}

function freeName(folder: string, name: string): string {
  let copy = `${name}.corrected`;
  for (let n = 2; fs.existsSync(join(folder, copy)); n++) copy = `${name}.corrected-${n}`;
  return copy;
}

/**
 * Writes a plugin's files, all or none: they are written aside, then moved into place. Other files in the folder stay.
 * One that a person has changed is kept under another name, and those names are returned.
 */
export function savePlugin(given: string, files: Files): string[] {
  const folder = resolve(given);
  const hashes = checkPluginFolder(folder);
  const record = {
    format: TRAINED_FORMAT,
    files: Object.fromEntries(Object.entries(files).map(([name, text]) => [name, hashOf(text)])),
  };
  const all = { ...files, [RECORD]: `${JSON.stringify(record, null, 2)}\n` };
  const isNew = !fs.existsSync(folder);
  fs.mkdirSync(dirname(folder), { recursive: true });
  const stage = fs.mkdtempSync(join(isNew ? dirname(folder) : folder, STAGE));
  try {
    const fresh = join(stage, 'new');
    fs.mkdirSync(fresh);
    for (const [name, text] of Object.entries(all)) fs.writeFileSync(join(fresh, name), text, { flush: true });
    const kept: string[] = [];
    const replacing = (name: string): (readonly [string, string])[] => {
      const path = join(folder, name);
      if (!fs.existsSync(path)) return [[join(fresh, name), path]];
      const isAsWritten = name === RECORD || hashes[name] === hashOf(fs.readFileSync(path));
      if (!isAsWritten) kept.push(freeName(folder, name));
      const aside = isAsWritten ? join(stage, name) : join(folder, kept.at(-1) as string);
      return [
        [path, aside],
        [join(fresh, name), path],
      ];
    };
    moveAll(isNew ? [[fresh, folder]] : Object.keys(all).flatMap(replacing));
    return kept;
  } finally {
    fs.rmSync(stage, { recursive: true, force: true });
  }
}
