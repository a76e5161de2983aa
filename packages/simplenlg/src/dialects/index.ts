import type { Language } from '@kelma/core';
import { german } from './de.ts';
import type { Dialect } from './dialect.ts';
import { english } from './en.ts';
import { french } from './fr.ts';
import { maltese } from './mt.ts';
import { portuguese } from './pt.ts';

const DIALECTS = new Map([
  ['en', english],
  ['fr', french],
  ['pt', portuguese],
  ['de', german],
  ['mt', maltese],
]);

/** `pt` for `pt-BR`. */
export const languageOf = ({ tag }: Language): string => tag.toLowerCase().split('-')[0] as string;

/** In a language that has none, each small word is said as it is given. */
export function dialectOf(language: Language): Dialect {
  const none = new Map<string, never>();
  const dialect = DIALECTS.get(languageOf(language));
  return dialect?.() ?? { determiners: none, pronouns: none, possessives: none, conjunctions: none };
}

/** A word's entry, in any letter case. German *Sie* has one of its own. */
export function lookUp<Value>(words: ReadonlyMap<string, Value>, word: string): Value | undefined {
  return words.get(word) ?? words.get(word.toLowerCase());
}
