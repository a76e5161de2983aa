import { matchEnding, memoise, nextSpoken, type Word, wordSet } from '@kelma/core/plugin';
import { ASPIRATED } from '../lexicon/facts.generated.ts';

const VOWEL_OR_H = new Set([...'aeiouyhàâäæéèêëîïôöœùûüAEIOUYHÀÂÄÆÉÈÊËÎÏÔÖŒÙÛÜ'].map((letter) => letter.charCodeAt(0)));

/** The vowels that are one in any word. */
const PLAIN_VOWELS = new Set([...'aeiâéêî'].map((letter) => letter.charCodeAt(0)));

/** Words that start with a vowel and yet allow no elision: *le onze*, *le oui*. */
const DISJOINED = /^(?:onz(?:e|ième)|oui(?:stiti)?s?$|ouate|uhlan|ulul)/;

/** A *y* is a vowel before a consonant (*d'Yves*), and in a few old words. */
const VOWEL_Y = /^y(?:$|[^aeiouyéèâ]|eu[sx]|onne)/;

/** Names with a mute *h*. Most others are foreign, and have an aspirated one. */
const MUTE_NAMES =
  wordSet(`habib hadrien haïti hawaï hector hélène héloïse henri henriette hérault hercule hermès hérodote hervé
  himalaya hippocrate hippolyte hiroshima homère honoré horace hortense hubert hugo hugues huguette hyères`);

/** Whether the first sound of a lemma with *h* is a vowel. An unknown word goes as the known ones that start like it, or as a loan. */
const hasMuteH = memoise((lemma) => {
  const first = lemma.split(/[ -]/, 1)[0] as string;
  return matchEnding(ASPIRATED, [...first].reverse().join(''))?.value === 'No';
});

/** Whether a word starts with a vowel, as elision and *cet* need to know: *l'heure*, but *le héros*. */
export function startsWithVowel(word: Word, form: string = word.form): boolean {
  if (!VOWEL_OR_H.has(form.charCodeAt(0))) return false;
  const aspirated = word.getRare('HAspire');
  if (aspirated) return aspirated === 'No';
  if (PLAIN_VOWELS.has(form.charCodeAt(0))) return true;
  const lower = form.toLowerCase();
  const initial = lower[0];
  if (initial === 'y') return VOWEL_Y.test(lower);
  if (initial !== 'h') return (initial !== 'o' && initial !== 'u') || !DISJOINED.test(lower);
  if (word.upos === 'PROPN' && MUTE_NAMES.has(lower.split(/[ -]/, 1)[0] as string)) return true;
  if (word.upos === 'PROPN' && !/^h(?:[yô]|isto|ume?a|abit|orl)/.test(lower)) return false;
  // The lemma decides, but *l'héroïne* is no *héros*.
  return hasMuteH(word.lemma === 'héros' || word.numeral ? lower : word.lemma.toLowerCase());
}

export function isBeforeVowel(word: Word): boolean {
  const next = nextSpoken(word);
  return next !== undefined && startsWithVowel(next);
}
