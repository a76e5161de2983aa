import { wordSet } from '@kelma/core/plugin';
import { looksEnglish } from '../lexicon/nouns.ts';
import { agreeingForm } from './adjectives.ts';
import { beforeVowel, hasCapitalAt, toLetters, toSpelling } from './syllables.ts';

const FEMININES: ReadonlyMap<string, string> = new Map([
  ['raġel', 'mara'],
  ['missier', 'omm'],
  ['iben', 'bint'],
  ['ħu', 'oħt'],
  ['re', 'reġina'],
  ['professur', 'professoressa'],
  ['prinċep', 'prinċipessa'],
  ['poeta', 'poetessa'],
  ['ġuvni', 'tfajla'],
  ['bidwi', 'bidwija'],
  ['neputi', 'neputija'],
]);

/** Titles and other words that serve for both. Model-labelled. */
const FOR_BOTH = wordSet(`
  ministru membru president sindku kap utent klijent uffiċjal mħallef imħallef maġistrat ġenitur bniedem individwu karattru
  personaġġ anġlu għadu xhud kriminal mekkanik ners kowċ
`);

/** The word for a woman, from that for a man: *tabiba*, *għalliema*, *direttriċi*, *mexxejja*, *Maltija*. */
export function feminineOf(lemma: string): string {
  const listed = FEMININES.get(lemma);
  if (listed) return listed;
  if (FOR_BOTH.has(lemma.slice(lemma.lastIndexOf('-') + 1).toLowerCase()) || lemma.includes(' ') || looksEnglish(lemma))
    return lemma;
  if (lemma.endsWith('i') && hasCapitalAt(lemma, 0)) return agreeingForm(lemma, { Gender: 'Fem' });
  if (/(?:[aeiy]|[^i]er)$/.test(lemma)) return lemma;
  if (/[atw]tur$/.test(lemma)) return lemma.replace(/ur$/, 'riċi');
  if (lemma.endsWith('ej')) return `${lemma}ja`;
  if (lemma.endsWith('u')) return `${lemma.slice(0, -1)}a`;
  // The last syllable of *avukat* is stressed, and that of *tifel* is not.
  return `${/e.$/.test(lemma) ? toSpelling(beforeVowel(toLetters(lemma))) : lemma}a`;
}
