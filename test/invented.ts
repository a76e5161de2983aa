// Treebanks of invented languages, one for each type that training has to cope with.

import { type DependencyTree, writeConllu } from '@kelma/core';
import { seededRandom } from '@kelma/learn';

type Feats = Record<string, string>;

export interface Token {
  lemma: string;
  upos: string;
  deprel: string;
  feats: Feats;
  head?: Token;
  form?: string;
}

export interface Invented {
  /** C is a consonant and V a vowel. */
  stem: string;
  consonants: string;
  vowels: string;
  /** The order of subject, verb and object. */
  clause: string;
  adjectiveFirst: boolean;
  inflect(token: Token, previous: Token | undefined, next: Token | undefined): string;
  article?: string;
  capitalise?(form: string): string;
  stop?: string;
  noSpaces?: boolean;
  noLemmas?: boolean;
}

const harmony = (stem, suffixes) =>
  suffixes.reduce((word, suffix = '') => {
    const isBack = /[aıou][^ei]*$/.test(word);
    const joined = /^[AI]/.test(suffix) ? (/[aıouei]$/.test(word) ? `${word}y` : word.replace(/k$/, 'ğ')) : word;
    return joined + suffix.replaceAll('A', isBack ? 'a' : 'e').replaceAll('I', isBack ? 'ı' : 'i');
  }, stem);

const LATIN = { stem: 'CVCVC', consonants: 'ptkmnslrbdg', vowels: 'aeiou', clause: 'SVO', adjectiveFirst: false };
const capital = (form) => form.replace(/^./, (letter) => letter.toUpperCase());

export const INVENTED: Record<string, Invented> = {
  agglutinative: {
    ...LATIN,
    ...{ stem: 'VCCVC', vowels: 'aıouei', clause: 'SOV', adjectiveFirst: true },
    capitalise: (form) => form.replace(/^./, (letter) => letter.toLocaleUpperCase('tr')),
    inflect: ({ lemma, upos, feats }) =>
      upos === 'ADJ'
        ? lemma
        : harmony(lemma, [{ Past: 'mIş' }[feats.Tense], { Plur: 'lAr' }[feats.Number], { Acc: 'I' }[feats.Case]]),
  },
  prefixing: {
    ...LATIN,
    capitalise: capital,
    inflect: ({ lemma, feats }) =>
      `${{ MascSing: 'mu', MascPlur: 'wa', FemSing: 'ki', FemPlur: 'vi' }[feats.Gender + feats.Number]}${{ Past: 'li', Pres: 'na' }[feats.Tense] ?? ''}${lemma}`,
  },
  // In Georgian letters, which have capitals in Unicode that no sentence starts with.
  templatic: {
    ...{ stem: 'CაCაC', consonants: 'ბგდზთკლმნრს', vowels: 'აეიოუ', clause: 'VSO', adjectiveFirst: false },
    inflect({ lemma: [a, , b, , c], upos, feats }) {
      if (upos !== 'VERB') return feats.Number === 'Plur' ? `${a}უ${b}ო${c}` : `${a}ა${b}ა${c}`;
      return `${feats.Tense === 'Past' ? `${a}ე${b}ე${c}` : `ი${a}${b}ო${c}`}${feats.Number === 'Plur' ? 'უ' : ''}`;
    },
  },
  unspaced: {
    ...{ stem: 'CV', consonants: '山川木火水土金日月石田人', vowels: '口目耳手足心力子女王', clause: 'SVO' },
    ...{ adjectiveFirst: true, noSpaces: true, stop: '。' },
    inflect: ({ lemma }) => lemma,
  },
  mutating: {
    ...LATIN,
    ...{ clause: 'VSO', article: 'yr', capitalise: capital },
    inflect: ({ lemma, feats }, previous) =>
      (previous?.upos === 'DET' ? lemma.replace(/^[ptk]/, '$&h') : lemma) + (feats.Number === 'Plur' ? 'au' : ''),
  },
  unlemmatised: {
    ...LATIN,
    ...{ consonants: 'ptkmnslrbdgaeo', article: 'da', noLemmas: true, capitalise: capital },
    inflect: ({ lemma, upos }, _, next) => (upos === 'DET' && /^[aeo]/.test(next.lemma) ? 'dan' : lemma),
  },
};

/** Sentences of a subject, a verb and an object. Each seed draws its own words, so another seed's are mostly unseen. */
export function treebankOf(language: Invented, sentences: number, seed: number): DependencyTree[] {
  const random = seededRandom(seed);
  const pick = (items) => items[Math.floor(random() * items.length)];
  const stem = () =>
    language.stem.replace(/[CV]/g, (kind) => pick(kind === 'C' ? language.consonants : language.vowels));

  function nounPhrase(deprel: string, head: Token): Token[] {
    const lemma = stem();
    const Gender = language.consonants.indexOf(lemma.at(-1)) % 2 ? 'Fem' : 'Masc';
    const feats = { Case: deprel === 'obj' ? 'Acc' : 'Nom', Gender, Number: pick(['Sing', 'Plur']) };
    const noun = { lemma, upos: 'NOUN', deprel, feats, head };
    const adjectives = random() < 0.5 ? [{ lemma: stem(), upos: 'ADJ', deprel: 'amod', feats, head: noun }] : [];
    const article = { lemma: language.article, upos: 'DET', deprel: 'det', feats: { Definite: 'Def' }, head: noun };
    const words = language.adjectiveFirst ? [...adjectives, noun] : [noun, ...adjectives];
    if (deprel === 'nsubj') Object.assign(head.feats, { Gender, Number: feats.Number });
    return language.article && random() < 0.5 ? [article, ...words] : words;
  }

  return Array.from({ length: sentences }, () => {
    const verb = { lemma: stem(), upos: 'VERB', deprel: 'root', feats: { Tense: pick(['Pres', 'Past']) } };
    const parts = { V: [verb], S: nounPhrase('nsubj', verb), O: nounPhrase('obj', verb) };
    const stop = { lemma: language.stop ?? '.', upos: 'PUNCT', deprel: 'punct', feats: {}, head: verb };
    const tokens: Token[] = [...[...language.clause].flatMap((part) => parts[part]), stop];
    const words = tokens.map((token, i) => {
      const form = token === stop ? token.lemma : language.inflect(token, tokens[i - 1], tokens[i + 1]);
      return {
        id: i + 1,
        form: i === 0 && language.capitalise ? language.capitalise(form) : form,
        ...(!language.noLemmas && { lemma: token.lemma, feats: token.feats }),
        upos: token.upos,
        head: tokens.indexOf(token.head) + 1,
        deprel: token.deprel,
        misc: language.noSpaces || tokens[i + 1] === stop ? 'SpaceAfter=No' : undefined,
      };
    });
    return { type: 'ud', words } as DependencyTree;
  });
}

export const conlluOf = (treebank: readonly DependencyTree[]): string => treebank.map(writeConllu).join('');
