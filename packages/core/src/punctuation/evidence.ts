// What the marks of UD input tell of a phrase, for a language's `normalise`.

import type { Word } from '../tree/word.ts';

/** A phrase with more marks than this is a list, and the further ones tell us nothing. */
const TELLING = 12;

/** Phrases in these relations follow their head, so if one has a single comma, the comma stands before it. */
const FOLLOWING: ReadonlySet<string> = new Set(['acl', 'appos', 'conj', 'parataxis']);

const marksOf = (word: Word | undefined): readonly Word[] => word?.all('punct').slice(-TELLING) ?? [];

/** Whether a phrase has a comma on that side, either by its `lin` or because the other side is very unlikely. */
export function hasComma(phrase: Word | undefined, side: 'before' | 'after'): boolean {
  const commas = marksOf(phrase).filter(({ lemma }) => lemma === ',');
  if (commas.some(({ place }) => place !== undefined)) return commas.some(({ place }) => place === side);
  if (commas.length === 0 || !phrase?.head) return false;
  return commas.length > 1 || (side === 'before' && FOLLOWING.has(phrase.base));
}

/** The side on which a phrase has its comma, where it has one on one side only. */
export function commaSide(phrase: Word): 'before' | 'after' | undefined {
  if (!phrase.find('punct')) return undefined;
  const isBefore = hasComma(phrase, 'before');
  return isBefore === hasComma(phrase, 'after') ? undefined : isBefore ? 'before' : 'after';
}

/**
 * Whether a phrase's commas show that it opens its clause, as in *If it rains, …*. It is undefined if it has no commas.
 */
export function isFrontedByComma(phrase: Word): boolean | undefined {
  return marksOf(phrase).some(({ lemma }) => lemma === ',') ? !hasComma(phrase, 'before') : undefined;
}

/** One in brackets of its own is an aside: *(?)*. */
export function hasQuestionMark(word: Word | undefined): boolean {
  return marksOf(word).some(({ lemma, dependents }) => lemma.includes('?') && dependents.length < 2);
}
