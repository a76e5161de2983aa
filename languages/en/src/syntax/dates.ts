import { addPreposition, isDate, type Word } from '@kelma/core/plugin';

const CLOCK = /^\d+(?::\d|\s[ap]m)/i;
/** A weekday, or a day of the month: *Fri*, *March 5*, *3/5/27*; not *3/2027*. */
const DAY = /day\b|^(?:Mon|Tue|Wed|Thu|Fri|Sat|Sun)\b|\b\d\d?\b(?!\/\d{4}$)|\/.*\//;

// It arrives *on* March 5, *in* March 2027, *at* 2:30 PM.
export function prepositionOfDate(word: Word): void {
  if (!isDate(word) || word.base !== 'obl' || word.find('case')) return;
  word.Class = 'time';
  addPreposition(word, CLOCK.test(word.form) ? 'at' : DAY.test(word.form) ? 'on' : 'in');
}
