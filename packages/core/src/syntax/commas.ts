import type { Word } from '../tree/word.ts';

/** The class of a comma that is left out at the edge of a sentence or beside another mark. */
export const OPTIONAL_COMMA = 'optional comma';

/** Puts a comma on one side of a phrase, outside its markup. It is left out where another mark does its work. */
export function addComma(phrase: Word, place: 'before' | 'after'): Word {
  const comma = phrase.add(',', 'PUNCT', 'punct');
  comma.place = place;
  comma.Class = OPTIONAL_COMMA;
  comma.markup = phrase.head?.markup === phrase.markup ? phrase.markup : undefined;
  return comma;
}

/** Sets a phrase off by commas: *Mary, the manager, left*. */
export function setOff(phrase: Word): void {
  addComma(phrase, 'before');
  addComma(phrase, 'after');
}
