import { type Word, wordPairs } from '@kelma/core/plugin';
import { shortForm } from '../orthography/contractions.ts';

const ABBREVIATIONS = new Map(
  wordPairs(`January:Jan. February:Feb. March:Mar. April:Apr. August:Aug. September:Sept. October:Oct. November:Nov.
    December:Dec. Monday:Mon. Tuesday:Tue. Wednesday:Wed. Thursday:Thu. Friday:Fri. Saturday:Sat. Sunday:Sun.
    thousand:k million:m billion:bn versus:vs. Mister:Mr. Doctor:Dr. Professor:Prof. Saint:St. Street:St. Avenue:Ave.`),
);

/** The usual abbreviation of a word that has `Abbr=Yes`. */
export function abbreviationOf(word: Word): string | undefined {
  return word.get('Abbr') === 'Yes' ? ABBREVIATIONS.get(word.lemma) : undefined;
}

/** *N't* for *not*, *20,000* for *20000*, *pm* for *p.m.* */
export function variants(word: Word): readonly string[] | undefined {
  const { form, upos } = word;
  if (upos === 'NUM')
    return /^[1-9]\d{3,14}$/.test(form) && form.endsWith('00') ? [form.replace(/\B(?=(?:\d{3})+$)/g, ',')] : undefined;
  if (form === 'a.m.' || form === 'p.m.') return [form.replaceAll('.', '')];
  const short = shortForm(word);
  return short === undefined ? undefined : [short];
}
