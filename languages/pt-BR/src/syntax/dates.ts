import type { Word } from '@kelma/core/plugin';
import { addArticle, isDate } from '@kelma/romance';

const TIME = /^\d{1,2}(?::|h|$)/;

// Ele chega *em* 7 de setembro, *às* 15:30.
export function introduceDates(verb: Word): void {
  for (const date of verb.all('obl')) {
    if (!isDate(date) || !/^\d|\d{4}$/.test(date.form) || /^\S+,/.test(date.form)) continue;
    const isTime = TIME.test(date.form);
    if (!date.find('case')) date.add(isTime ? 'a' : 'em', 'ADP', 'case').markup = verb.markup;
    if (!isTime || !/^(?:a|de|por|até|desde)$|\s(?:a|de)$/.test(date.find('case')?.lemma ?? '')) continue;
    const number = /^0?[01]\b/.test(date.form) ? 'Sing' : 'Plur';
    addArticle(date, 'o').assign({ Gender: 'Fem', Number: number }).markup = verb.markup;
  }
}
