import { WORD_START } from '@kelma/core/plugin';
import { looksEnglish } from '../../../languages/mt/src/lexicon/nouns.ts';
import { rowsByLemma } from '../compiler.ts';
import { endingChange, learnEndings, packTable, unpackTable } from '../endings.ts';
import { genderInText } from './gender.ts';
import { isSameRoot } from './roots.ts';
import { best, type Text } from './text.ts';
import { readWordList } from './word-lists.ts';

export interface Noun {
  /** The letters of `factsIn`, if a source gives the gender. */
  readonly facts?: string;
  readonly plural?: string;
}

/** *Messaġġ* and *-i* give *messaġġi*; *karta* and *-i* give *karti*. */
export function withEnding(lemma: string, ending: string): string {
  if (ending === '-s') return `${lemma}s`;
  return lemma.replace(/[aeiu]$/, '') + ending.slice(1);
}

function wiktionaryNouns(text: Text): Map<string, Noun> {
  const nouns = new Map<string, Noun>();
  for (const [given, rows] of rowsByLemma('mt/wiktionary.tsv.gz', 'NOUN')) {
    const lemma = given.toLowerCase();
    if (!/^[\p{L}']{2,}$/u.test(lemma)) continue;
    // A possessive such as *ommi* is often labelled as a plural.
    const hasPossessives = rows.some(({ form }) => form.endsWith('kom'));
    const plurals = rows
      .filter(
        ({ form, features }) =>
          features.Number === 'Plur' && isSameRoot(lemma, form) && !(hasPossessives && form.endsWith('i')),
      )
      .map(({ form }) => form.toLowerCase())
      .filter((form) => !/joni$/.test(form));
    nouns.set(lemma, { plural: best(plurals, text.frequency) });
  }
  return nouns;
}

/** Every noun that the sources have, with what they say of it. */
export function readNouns(text: Text, others: Iterable<readonly [string, Noun]> = []): Map<string, Noun> {
  const nouns = new Map([...others, ...wiktionaryNouns(text)]);
  const genderOf = genderInText(text);
  for (const [lemma, noun] of nouns) nouns.set(lemma, { ...noun, facts: genderOf(lemma) });
  for (const { lemma: given, forms, heading } of readWordList('nouns')) {
    const [facts, ending] = heading;
    const lemma = given.toLowerCase();
    const plural = forms[0]?.toLowerCase() ?? (ending ? withEnding(lemma, ending) : nouns.get(lemma)?.plural);
    nouns.set(lemma, { facts, plural });
  }
  return nouns;
}

type Nouns = readonly (readonly [string, Noun])[];

/** The table for `pluralIn`. A broken plural says nothing of other words, so only suffixes become rules. */
export function pluralTable(nouns: Nouns): string {
  const changes = nouns.flatMap(([lemma, { plural }]) =>
    plural ? [[lemma, plural, endingChange(lemma, plural)] as const] : [],
  );
  const isSuffix = (change: string): boolean => /^(1?(i|iet|ijiet|jiet|at|s|a|n|in)|1ajiet|2ċi)$/.test(change);
  const suffixes = learnEndings(
    new Map(changes.filter(([, , change]) => isSuffix(change)).map(([lemma, , change]) => [lemma, [change]])),
    { fallback: 'i' },
  );
  return packTable(
    new Map([
      ['', 'i'],
      ...unpackTable(suffixes),
      ...changes
        .filter(([lemma, , change]) => !isSuffix(change) || looksEnglish(lemma))
        .map(([lemma, , change]) => [WORD_START + lemma, change] as const),
    ]),
  );
}

/** The tables for `factsIn`: the nouns whose gender is known, and the endings that they show. */
export function factTables(nouns: Nouns): { NOUNS: string; GENDER_ENDINGS: string } {
  const known = nouns.flatMap(([lemma, { facts }]) => (facts ? [[lemma, facts] as const] : []));
  // Names for people take their gender from the person, whatever their ending.
  const things = known
    .filter(([, facts]) => !/[hp]/.test(facts))
    .map(([lemma, facts]) => [lemma, [facts.charAt(0)]] as const);
  const endings = unpackTable(learnEndings(new Map(things), { fallback: 'm', minGain: 4, minShare: 0.75 }));
  return {
    NOUNS: packTable(known.map(([lemma, facts]) => [WORD_START + lemma, facts])),
    GENDER_ENDINGS: packTable(new Map([...endings.filter(([key]) => !key.startsWith(WORD_START)), ...SURE_ENDINGS])),
  };
}

/** Model-labelled: endings too rare among the known nouns to be learned. */
const SURE_ENDINGS = Object.entries({
  joni: 'f',
  à: 'f',
  "ta'": 'f',
  ù: 'f',
  iżi: 'f',
  eżi: 'f',
  ożi: 'f',
  ite: 'f',
  udni: 'f',
  udini: 'f',
  riċi: 'f',
  ista: 'mh',
  ist: 'mh',
  logu: 'mh',
});
