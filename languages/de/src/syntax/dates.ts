import { addPreposition, isDate, ownSubject, type Word } from '@kelma/core/plugin';
import { addArticle } from './function-words.ts';

const CLOCK = /^\d+(?::| Uhr)/;
const YEAR = /^\d+$/;
const DAY_OF_MONTH = /\d\./;

// *Am* 3. Mai, *seit dem* 3. Mai, *bis zum* 3. Mai, *im Jahr* 2024; but um 14:30, seit 2024, bis Freitag, ab Mai.
export function articleOfDate(preposition: Word): void {
  const { head, lemma } = preposition;
  if (!head || !isDate(head)) return;
  head.Class = 'time';
  if (CLOCK.test(head.form) || lemma === 'als' || lemma === 'wie' || head.find('det')) return;
  if (YEAR.test(head.form)) {
    if (lemma !== 'in') return;
    head.add('Jahr', 'NOUN', 'compound').assign({ Gender: 'Neut', Number: 'Sing' });
  } else if (!DAY_OF_MONTH.test(head.form) && !/^(?:an|in|zu|auf)$/.test(lemma)) return;
  if (lemma === 'bis') preposition.lemma = 'bis zu';
  head.Gender = YEAR.test(head.form) ? 'Neut' : 'Masc';
  addArticle(head);
}

// *Der* 3. Mai ist ein Freitag; heute ist *der* 3. Mai.
function nameDay(date: Word, verb: Word): void {
  if (!/^\d+\./.test(date.form) || date.find('det')) return;
  date.Gender = 'Masc';
  addArticle(date);
  if (date.base === 'xcomp' && !ownSubject(verb) && verb.dependents[0]?.place === 'front') date.rel = 'nsubj';
}

// Er kommt *am* 3. Mai, *im* Mai 2024, *um* 14:30; but er kam 2024.
export function introduceDates(verb: Word): void {
  for (const word of verb.dependents) {
    // Ist *am* 3. Mai fällig.
    if (word.upos === 'ADJ' && word.dependents.length > 0) introduceDates(word);
    if (!isDate(word) || word.find('case')) continue;
    if (word.base !== 'obl') {
      nameDay(word, verb);
      continue;
    }
    word.Class = 'time';
    if (YEAR.test(word.form)) continue;
    const isDay = DAY_OF_MONTH.test(word.form) || /tag|woch|^(?:Mo|Di|Mi|Do|Fr|Sa|So)\b/.test(word.form);
    articleOfDate(addPreposition(word, CLOCK.test(word.form) ? 'um' : isDay ? 'an' : 'in'));
  }
}
