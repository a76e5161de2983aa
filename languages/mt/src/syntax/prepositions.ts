import { isVerb, type Word } from '@kelma/core/plugin';
import { BEFORE_CLAUSE, prepositionLemma } from '../lexicon/prepositions.ts';
import { addArticle, addPrepositionToEach, isPersonal, showArticle, splitFixed } from './function-words.ts';
import { resume } from './pronouns.ts';

/** The conjunction for a preposition: *qabel ma*, *biex*, *wara li*. */
export function conjunctionFor(preposition: string): string {
  const start = preposition.lastIndexOf(' ') + 1;
  const listed = BEFORE_CLAUSE.get(preposition.slice(start));
  if (listed) return preposition.slice(0, start) + listed;
  return /(^| )(li|ma)$/.test(preposition) ? preposition : `${preposition} li`;
}

export function govern(preposition: Word): void {
  const object = preposition.head as Word;
  preposition.lemma = prepositionLemma(preposition.lemma);
  resume(object);
  if (isVerb(object)) {
    preposition.lemma = conjunctionFor(preposition.lemma);
    preposition.upos = 'SCONJ';
  } else if (object.find('conj') && [object, ...object.all('conj')].some(isPronoun)) {
    // *Miegħi u ma' Pawlu*: a suffix ends the preposition's reach.
    addPrepositionToEach(object, preposition.lemma);
  }
  // *Fil-5 ta' Marzu*, *fl-2024*: a day or a year has the article.
  if (object.canned && object.upos === 'PROPN' && /^\d/.test(object.form) && !object.find('det')) addArticle(object);
  showArticle(object, preposition.lemma);
  splitFixed(preposition);
}

function isPronoun(word: Word): boolean {
  return isPersonal(word) || word.request?.type === 'pronoun';
}
