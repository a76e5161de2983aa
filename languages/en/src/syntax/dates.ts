import { addComma, addPreposition, type Word } from '@kelma/core/plugin';

const PREPOSITIONS = { day: 'on', weekday: 'on', month: 'in', year: 'in', time: 'at' };

const endsInYear = ({ date, form }: Word): boolean => date !== undefined && /, \d{4}$/.test(form);

// A year with a comma before it has one after it too: it opens on March 5, 2027*,* and closes in May.
export function closeDate(date: Word, nextConjunct?: Word): void {
  if (!endsInYear(date) || date.rel === 'nmod:poss') return;
  if (nextConjunct) addComma(nextConjunct, 'before');
  else addComma(date, 'after');
}

/** Closes the dates among a word's dependents. A coordination has closed its own. */
export function closeDates(head: Word): void {
  for (const word of head.dependents) if (word.date && word.base !== 'conj' && !word.find('conj')) closeDate(word);
}

// It arrives *on* March 5, *in* March 2027, *at* 2:30 PM.
export function prepositionOfDate(word: Word): void {
  if (!word.date || word.base !== 'obl' || word.find('case')) return;
  word.Class = 'time';
  addPreposition(word, PREPOSITIONS[word.date]);
}
