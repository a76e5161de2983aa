import {
  CLOSING,
  HEAD,
  type Layout,
  type OneOf,
  OPENING,
  OPENING_QUOTE,
  type Pattern,
  WORD_PARTS,
  type Word,
} from '@kelma/core/plugin';
import type { EnglishEntry } from '../lexicon/entry.ts';
import { FIXED_PAIRS, MONTH, MULTIPLIERS, NUMBERED } from '../lexicon/fixed-orders.ts';
import { AFTERTHOUGHT, SHARING, SHIFTED } from '../marks.ts';
import { compareAdjectives } from './adjectives.ts';
import { isMeasure } from './modifier-phrase.ts';

/** With *both* Ann and Bob, but *both* with Ann and with Bob: the pair stands inside a word that serves all conjuncts. */
export const sharesLink = (rel: 'case' | 'mark'): Pattern => ({
  rel: 'cc:preconj',
  Class: null,
  head: { has: { rel, upos: ['ADP', 'SCONJ'] }, lacks: { rel: 'conj', has: { rel, upos: ['ADP', 'SCONJ'] } } },
});

/** *Rather* than, *instead* of: an adverb that is a fixed pair with its head's preposition or conjunction. */
export const pairedWith = (rel: 'case' | 'mark'): Pattern[] =>
  FIXED_PAIRS.map(([adverb, link]) => ({ rel: 'advmod', lemma: adverb, head: { has: { rel, lemma: link } } }));

/** *Instead of*, *back in*, *out of*. */
export const prepositions: Layout['slots'] = {
  withPreposition: {
    holds: [
      ...pairedWith('case'),
      { rel: 'advmod', lemma: 'back', head: { has: { rel: 'case', lemma: ['in', 'to'] } } },
    ],
    priority: 9,
  },
  // From *all over* the world.
  preposition: {
    holds: [
      { rel: 'case' },
      { rel: 'advmod', lemma: 'all', head: { has: { rel: 'case', lemma: ['over', 'around'] } } },
    ],
    firm: true,
  },
};

/** For *about* an hour, in *almost* all of them; but *almost* at the top. */
function qualifiesAmount({ entry, head }: Word): boolean {
  const { approximates }: EnglishEntry = entry;
  const determiner = head?.find('det');
  return approximates === true && (determiner ? determiner.lemma !== 'the' : head?.find('nmod') !== undefined);
}

const isMonth = ({ lemma, upos }: Word): boolean => upos === 'PROPN' && MONTH.test(lemma);

/** May *5*, section *3*; but a *5*-page report. */
function isLabelled(noun: Word): boolean {
  const isCounted = noun.Number === 'Plur' || noun.base === 'compound' || noun.find('nummod')?.lemma === 'one';
  return isMonth(noun) || (NUMBERED.has(noun.lemma.toLowerCase()) && !isCounted);
}

/** Two *hundred thousand*, 5 *million*. */
const multiplierRank = ({ lemma }: Word): number => MULTIPLIERS.indexOf(lemma);

const followsItsHead = ({ entry }: Word): boolean => entry.position === 'after';
const nominal: Pattern = { upos: ['NOUN', 'PROPN', 'PRON', 'NUM', 'SYM', 'DET', 'X'] };
const currency: Pattern = { upos: 'SYM', not: { lemma: ['%', 'x'] } };
const unmarked = ['nmod:unmarked', 'nmod:npmod', 'nmod:tmod'] as const;

/** *All the first three large green error* messages. */
export const beforeNoun: Layout['slots'] = {
  // *At least* five.
  limit: { rel: 'nmod', lemma: ['least', 'most'], has: { rel: 'case', lemma: 'at' } },
  // *All* the files; *how big* a house.
  predeterminer: [
    { rel: 'det:predet' },
    {
      rel: 'amod',
      place: null,
      has: { rel: 'advmod', lemma: ['how', 'so', 'too', 'as'] },
      head: { has: { rel: 'det', lemma: 'a' } },
    },
  ],
  determiner: [{ rel: 'det' }, { rel: 'nmod:poss' }],
  // The *other* two files, but two *other* files.
  ordinal: [
    { rel: 'amod', Class: 'ordinal' },
    { rel: 'amod', Class: 'determining', head: { has: { rel: ['det', 'nmod:poss'] } } },
  ],
  // A *full* two years.
  beforeQuantity: {
    rel: 'amod',
    place: null,
    head: { Number: 'Plur', has: { rel: 'det', lemma: 'a' }, where: (noun) => !!noun.find('nummod') },
  },
  // *5 million* files; a *couple* days.
  quantity: { holds: [{ rel: 'nummod' }, { rel: unmarked, lemma: 'couple' }], sort: multiplierRank, firm: true },
  // The *2005* session; *May* 5th. These count nothing, and may as well follow.
  label: [
    {
      rel: 'nummod',
      head: { upos: ['NOUN', 'PROPN'], Number: 'Sing' },
      where: ({ numeral, lemma }) => !numeral && /\d/.test(lemma),
    },
    { rel: unmarked, where: isMonth, head: { where: ({ lemma }) => /^\d/.test(lemma) } },
  ],
  adjectives: { holds: { rel: 'amod' }, compare: compareAdjectives },
  title: { rel: 'nmod:desc' },
  compound: { rel: 'compound' },
};

/** What stands straight after a noun. */
export const afterNoun: Layout['slots'] = {
  // $*5 million*.
  amount: { holds: { rel: ['nummod', 'compound'], upos: 'NUM', head: currency }, sort: multiplierRank, firm: true },
  lateLabel: { holds: { rel: 'nummod', head: { where: isLabelled }, where: (word) => !word.numeral }, priority: 1 },
  // Something *new*; a car *faster than mine*; us *all*; Ann *herself*.
  lateModifier: [
    { rel: ['amod', 'det'], place: 'after' },
    { rel: 'amod', head: { upos: 'PRON' } },
    { rel: 'amod', head: { where: ({ lemma }) => /^(?:some|any|no|every)(?:thing|one|body)$/.test(lemma) } },
    { rel: 'amod', where: followsItsHead },
    {
      rel: 'amod',
      has: { rel: ['obl', 'xcomp', 'ccomp', 'advcl'], not: { rel: ['obl:unmarked', 'obl:npmod'] } },
      upos: ['ADJ', 'VERB'],
      lacks: { lifted: true },
    },
    {
      rel: 'advmod',
      Class: ['place', 'time'],
      head: { ...nominal, Clause: null },
      not: { lemma: ['then', 'early', 'late'] },
    },
    { rel: 'nmod', Reflex: 'Yes', lacks: { rel: 'case' } },
  ],
  // The day *before*; the best day *ever*. But *twice* my size.
  lateAdverb: [
    { rel: 'advmod', head: nominal, where: followsItsHead },
    { rel: 'advmod', lemma: ['ever', 'as', 'out'], head: { ...nominal, Clause: null, not: { upos: 'NUM' } } },
  ],
  // Three days *ago*.
  postposition: { rel: 'case', lemma: 'ago' },
};

/** The slots round a noun that no model reorders. */
export const NOUN_PHRASE_ORDER: readonly OneOf<string>[] = [
  'withPreposition',
  'preposition',
  'predeterminer',
  'determiner',
  'beforeQuantity',
  ['quantity', 'compound'],
  'head',
  ['amount', 'lateModifier', 'postposition'],
];

export const nounPhrase: Layout = {
  name: 'noun phrase',
  heads: {},
  slots: {
    ...OPENING,
    subordinator: { rel: ['mark', 'discourse'] },
    // With *Ann* in charge.
    subject: { rel: ['nsubj', 'csubj', 'expl', 'aux'] },
    // *Certainly not even* in winter; *two days* before the vote.
    sentenceAdverb: { rel: 'advmod', Class: 'sentence', head: { has: { rel: 'advmod', lemma: 'not' } } },
    negation: { rel: 'advmod', lemma: 'not' },
    focus: [
      { rel: 'advmod' },
      {
        rel: unmarked,
        Class: 'duration',
        head: { has: { rel: 'case', lemma: ['before', 'after'] } },
        where: isMeasure,
      },
    ],
    ...prepositions,
    openingQuote: OPENING_QUOTE,
    // In *about* five.
    approximation: [
      { rel: 'advmod', head: { upos: ['NUM', 'SYM'] } },
      { rel: 'advmod', where: qualifiesAmount },
      sharesLink('case'),
    ],
    ...beforeNoun,
    head: HEAD,
    ...WORD_PARTS,
    ...afterNoun,
    // The aims *and means* of the plan.
    sharingNoun: { rel: 'conj', is: SHARING },
    prepositional: { holds: { rel: ['nmod', 'obl'] }, sort: (word) => (word.find('case')?.lemma === 'of' ? 0 : 1) },
    apposition: { rel: 'appos' },
    clauses: {
      holds: [{ rel: ['acl', 'advcl', 'ccomp'] }, { rel: 'appos', is: SHIFTED }],
      sort: (word) => (word.find('punct') ? 2 : word.rel === 'acl' ? 0 : 1),
    },
    // Mary*'s* and my car; at Mary*'s* or the club; Mary and John*'s* car.
    ownPossessive: [
      { rel: 'case', upos: 'PART', head: { has: { rel: 'conj', upos: 'PRON' } } },
      { rel: 'case', upos: 'PART', head: { rel: ['nsubj', 'obj', 'obl'] } },
    ],
    conjuncts: { rel: 'conj' },
    possessive: { rel: 'case', upos: 'PART' },
    // Ann and Bob*, among others*.
    afterthought: { rel: 'nmod', is: AFTERTHOUGHT, has: { rel: 'case' } },
    ...CLOSING,
    emoticon: { rel: 'discourse', upos: 'SYM' },
  },
  firm: [
    [...NOUN_PHRASE_ORDER, ['ownPossessive', 'possessive']],
    ['sentenceAdverb', 'negation', 'focus'],
    ['limit', 'head'],
  ],
  unbroken: [['withPreposition', 'preposition']],
};
