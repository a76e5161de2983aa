import { beforeVowel, toLetters, toSpelling } from './syllables.ts';

const FEMININES: ReadonlyMap<string, string> = new Map([
  ['raġel', 'mara'],
  ['missier', 'omm'],
  ['iben', 'bint'],
  ['ħu', 'oħt'],
  ['re', 'reġina'],
  ['attur', 'attriċi'],
  ['awtur', 'awtriċi'],
  ['direttur', 'direttriċi'],
  ['professur', 'professoressa'],
  ['prinċep', 'prinċipessa'],
  ['poeta', 'poetessa'],
  ['ġuvni', 'tfajla'],
  ['bidwi', 'bidwija'],
]);

/** The word for a woman, from that for a man: *tabiba*, *għalliema*. Titles such as *ministru* serve for both. */
export function feminineOf(lemma: string): string {
  const listed = FEMININES.get(lemma);
  if (listed) return listed;
  if (/(?:ministru|membru|president|sindku|kap|utent|klijent|uffiċjal|[aeiy]|er)$/.test(lemma) || lemma.includes(' ')) {
    return lemma.endsWith('ier') ? `${lemma}a` : lemma;
  }
  if (lemma.endsWith('u')) return `${lemma.slice(0, -1)}a`;
  // The last syllable of *avukat* is stressed, and that of *tifel* is not.
  return `${/e.$/.test(lemma) ? toSpelling(beforeVowel(toLetters(lemma))) : lemma}a`;
}
