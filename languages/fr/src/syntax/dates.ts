import { isDate, type Word } from '@kelma/core/plugin';
import { addArticle } from '@kelma/romance';

/** *7 septembre*, *lundi 7 septembre*, *07/09/2026*; not *septembre 2026* or *15:30*. */
const DAY = /^(?:[a-z]+\.? )?\d{1,2}(?:$|\/| (?!h\b)[a-z])/i;
const WEEKDAY = /^(?:lun|mar(?!s)|mer|jeu|ven|sam|dim)/;
const TIME = /^\d{1,2}(?::|\sh\b)/;

function addLe(first: Word): void {
  for (const date of [first, ...first.all('conj')]) {
    if (isDate(date) && !date.find('det'))
      addArticle(date, 'le').assign({ Gender: 'Masc', Number: 'Sing' }).markup = first.head?.markup;
  }
}

// Depuis *le* 7 septembre, *du* 7 *au* 9 septembre; entre *le* 7 et *le* 9 septembre.
export function articleOfDate(preposition: Word): void {
  const date = preposition.head as Word;
  if (!isDate(date) || !DAY.test(date.form) || date.find('det') || date.all('case').some(({ lemma }) => lemma === 'le'))
    return;
  addLe(date);
  if (preposition.lemma === 'en') preposition.detach();
}

// Il part *le* 7 septembre, *à* 15:30, *en* septembre 2026; le délai est *le* 7 septembre.
export function introduceDates(verb: Word): void {
  for (const date of verb.dependents) {
    if (!isDate(date) || date.find('case') || date.find('det')) continue;
    if (DAY.test(date.form)) addLe(date);
    else if (date.base === 'obl' && !WEEKDAY.test(date.form))
      date.add(TIME.test(date.form) ? 'à' : 'en', 'ADP', 'case').markup = verb.markup;
  }
}
