import { KelmaError, LIMITS } from '@kelma/core';
import { isRecord } from '@kelma/core/internal';
import { show } from '@kelma/core/plugin';
import { isNounEntry } from '../nouns/entry.ts';

/** Something to say about one key of a resource file. */
export interface Finding {
  readonly key: string;
  readonly text: string;
}

/** A message, a noun, or a value that is neither, with the keys that lead to it. */
export interface ResourceEntry {
  readonly type: 'message' | 'noun' | 'other' | 'tooDeep';
  readonly path: readonly string[];
  readonly key: string;
  readonly value: unknown;
}

export const NOUNS = 'nouns';

export const TOO_DEEP: string = `keys are nested more than ${LIMITS.phraseDepth} deep`;

/**
 * The entries of a resource file, in order. Everything in a namespace called `nouns`, or under such a key, is a noun.
 */
export function entriesOf(resources: unknown, namespace: string | undefined): ResourceEntry[] {
  if (!isRecord(resources)) throw new KelmaError(`${show(resources)} is not an object of keys and messages`);
  const entries: ResourceEntry[] = [];
  function walk(value: unknown, path: readonly string[]): void {
    const add = (type: ResourceEntry['type']): void => void entries.push({ type, path, key: path.join('.'), value });
    const isAmongNouns = namespace === NOUNS ? path.length > 0 : path.slice(0, -1).includes(NOUNS);
    const isFolder = path.length === 0 || path.at(-1) === NOUNS;
    if (path.length > LIMITS.phraseDepth) add('tooDeep');
    else if (isRecord(value) ? !isFolder && isNounEntry(value, isAmongNouns) : isAmongNouns && value !== '')
      add('noun');
    else if (typeof value === 'string') add('message');
    else if (typeof value !== 'object' || value === null) add('other');
    else for (const [name, inner] of Object.entries(value)) walk(inner, [...path, name]);
  }
  walk(resources, []);
  return entries;
}

/** i18next's plural suffix: `deleted_one`, `place_ordinal_two`. */
export function splitPluralKey(key: string): { readonly base: string; readonly suffix: string } {
  const [, base = key, suffix = ''] = /^(.+?)_((?:ordinal_)?(?:zero|one|two|few|many|other))$/s.exec(key) ?? [];
  return { base, suffix };
}
