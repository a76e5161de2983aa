import type { Word } from '@kelma/core/plugin';

// In a treebank, `lin` tells on which side of its head a mark stands, and so gives away where a phrase stood.

/** More marks than these are those of a list, and tell nothing more. */
const TELLING = 12;

const marksOf = (word: Word | undefined): readonly Word[] => word?.all('punct').slice(-TELLING) ?? [];

export function hasComma(word: Word | undefined, side: 'before' | 'after'): boolean {
  return marksOf(word).some(({ lemma, place }) => lemma === ',' && place === side);
}

export function hasQuestionMark(word: Word | undefined): boolean {
  return marksOf(word).some(({ lemma }) => lemma.includes('?'));
}

/** The side on which a phrase has its comma, where it has one on one side only. */
export function commaSide(phrase: Word): 'before' | 'after' | undefined {
  if (!phrase.find('punct')) return undefined;
  const isBefore = hasComma(phrase, 'before');
  return isBefore === hasComma(phrase, 'after') ? undefined : isBefore ? 'before' : 'after';
}

/** A relative clause or apposition with no comma after it has nothing after it. */
export function isOpenEnded(phrase: Word): boolean {
  const isUnpunctuated = phrase.Clause === 'last' && !phrase.find('punct');
  return (commaSide(phrase) === 'before' || isUnpunctuated) && !hasComma(phrase.head, 'after');
}

/** It has the mark that opens a quotation and none that closes it, so the quotation starts with it and goes on. */
export function opensQuotation(phrase: Word): boolean {
  const mark = phrase.find('punct');
  return mark?.place === 'before' && /^(?:„|``|")$/.test(mark.lemma) && phrase.all('punct').length === 1;
}
