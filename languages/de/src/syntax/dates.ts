import { addPreposition, type Word } from '@kelma/core/plugin';
import { addArticle } from './function-words.ts';

const isDate = (word: Word): boolean => word.canned && word.upos === 'PROPN';

const CLOCK = /^\d+(?::| Uhr)/;
const YEAR = /^\d+$/;

// *Am* 3. Mai, *seit dem* 3. Mai, *bis zum* 3. Mai; but um 14:30, seit 2024.
export function articleOfDate(preposition: Word): void {
  const { head, lemma } = preposition;
  if (!head || !isDate(head)) return;
  head.Class = 'time';
  if (YEAR.test(head.form) || CLOCK.test(head.form) || lemma === 'als' || lemma === 'wie' || head.find('det')) return;
  if (lemma === 'bis') preposition.lemma = 'bis zu';
  head.Gender = 'Masc';
  addArticle(head);
}

// Er kommt *am* 3. Mai, *im* Mai 2024, *um* 14:30; but er kam 2024.
export function prepositionOfDate(verb: Word): void {
  for (const word of verb.dependents) {
    if (!isDate(word) || word.base !== 'obl' || word.find('case')) continue;
    word.Class = 'time';
    if (YEAR.test(word.form)) continue;
    const isDay = /\d\.|tag|woch/.test(word.form);
    articleOfDate(addPreposition(word, CLOCK.test(word.form) ? 'um' : isDay ? 'an' : 'in'));
  }
}
