import {
  HEAD,
  type Layout,
  OPENING,
  OPENING_QUOTE,
  PUNCTUATED,
  WHOLE,
  WORD_PARTS,
  type Word,
} from '@kelma/core/plugin';
import { APPROXIMATING, COMPOUNDED, LABEL, SUPPORTED } from '../marks.ts';
import { standsBefore } from './adjectives.ts';
import { BULLET, ENDING, leads } from './edges.ts';
import { COMPLEMENTS } from './verb-group.ts';

export interface NounOrderDifferences {
  /** The words for *all*, which stand before the article: *tout*. */
  readonly all: string | readonly string[];
  /** Adjectives before a noun, from the first to the nearest to it. Any other stands in the middle. */
  readonly adjectiveOrder?: readonly string[];
  /** The language's own firm orders among the slots of a noun phrase. */
  readonly firmInNounPhrase?: Layout['firm'];
}

/** *Toutes mes trois premières belles* maisons. */
export function beforeNoun({ all, adjectiveOrder = [] }: NounOrderDifferences): Layout['slots'] {
  const ranks = new Map(adjectiveOrder.map((lemma, rank) => [lemma, rank]));
  return {
    predeterminer: { holds: { rel: ['det', 'amod'], lemma: all }, priority: 2 },
    determiner: {
      holds: { rel: 'det' },
      sort: ({ PronType }) => (PronType === 'Art' ? 0 : PronType ? 1 : 2),
    },
    possessive: { rel: ['det', 'nmod'], upos: 'DET', Poss: 'Yes' },
    quoteOfNoun: { ...OPENING_QUOTE, head: { Clause: null, not: { upos: 'VERB' } } },
    // *R$* 2 bilhões.
    currency: { rel: 'nmod', upos: 'SYM', lacks: { rel: ['case', 'nummod'] }, head: { has: { rel: 'nummod' } } },
    quantity: { rel: 'nummod' },
    prenominal: {
      holds: { rel: 'amod', where: standsBefore },
      sort: ({ Class, lemma }) => (Class === 'ordinal' ? -1 : (ranks.get(lemma) ?? ranks.size / 2)),
      firm: ranks.size > 0,
    },
  };
}

const isLeaf = ({ dependents }: Word): boolean => dependents.length === 0;

function hasCommas(word: Word): boolean {
  const mark = word.find('punct');
  return mark?.lemma === ',' || (mark?.enclosure !== undefined && mark.enclosure.pair !== 'quotes');
}

/** Le verre *de vin* de Marie; le livre *de Marie* sur la table. */
function modifierRank(word: Word): number {
  // Le message d'erreur *404* du serveur.
  // Le ministre de la Santé *Paul Durand* à Lyon.
  if (word.base === 'appos') return word.is(LABEL) ? 2 : 4.5;
  if (word.base === 'amod') return 3;
  const preposition = word.find('case');
  if (!preposition) return 0;
  if (preposition.lemma !== 'de' && preposition.lemma !== 'di')
    return word.find('det') || word.find('nmod') || word.upos !== 'NOUN' ? 5 : 3;
  const isAmount = word.upos === 'NUM' && word.canned;
  return (word.upos === 'NOUN' || word.Kind === 'place' || isAmount) && !word.find('det') ? 1 : 4;
}

/** Maison *blanche de Marie, ma voisine*. */
export const afterNoun: Layout['slots'] = {
  compound: [{ rel: 'compound' }, { rel: 'nmod', is: SUPPORTED, has: { rel: 'case' } }],
  label: [
    { rel: ['nummod', 'det'], place: 'after' },
    { rel: ['nummod', 'nmod'], is: LABEL },
  ],
  adjectives: [{ rel: 'amod' }, { rel: 'acl', VerbForm: 'Part', where: isLeaf }],
  // La page *17* de mars, but le message d'erreur 404.
  number: { rel: 'appos', upos: 'NUM', is: LABEL, head: { lacks: { is: COMPOUNDED } } },
  // Un court *de tennis* couvert: only these may part a noun from its adjective.
  closeModifiers: {
    holds: { rel: 'nmod', where: (word) => word.size < 3 && modifierRank(word) < 2 && !hasCommas(word) },
    sort: modifierRank,
  },
  nounModifiers: {
    holds: [
      { rel: 'nmod' },
      { rel: 'appos', is: LABEL, not: { where: hasCommas } },
      { rel: 'appos', is: PUNCTUATED, lacks: { rel: 'punct' } },
      { rel: 'amod', has: { rel: ['obl', 'xcomp', 'ccomp', 'advcl'] } },
      { rel: 'amod', where: ({ size }) => size > 3 },
    ],
    sort: modifierRank,
  },
  // Le ministre de la Santé *Paul Durand*, en visite à Lyon.
  closeApposition: [
    { rel: 'appos', lacks: { rel: 'punct' } },
    {
      rel: 'nmod',
      upos: 'PROPN',
      has: { rel: 'flat:name' },
      lacks: { rel: ['case', 'punct'] },
      head: { upos: 'NOUN' },
    },
  ],
  looseModifiers: [
    { rel: 'nmod', has: { rel: 'punct' }, where: hasCommas },
    { rel: 'amod', has: { rel: 'punct' }, where: (word) => word.size > 1 && hasCommas(word) },
  ],
  apposition: [
    { rel: 'appos' },
    // Joey *(vocal)* e CJ.
    { rel: 'parataxis', has: { rel: 'punct', lemma: '(' }, head: { upos: ['NOUN', 'PROPN'], has: { rel: 'conj' } } },
  ],
  // La visite *commentée par Marie* des locaux: unlike a clause, it may come before a complement.
  participles: {
    rel: 'acl',
    VerbForm: ['Part', 'Ger'],
    lacks: { rel: ['punct', 'aux', 'cop'] },
    head: { not: { upos: 'VERB' } },
    not: { where: isLeaf },
  },
};

export const FIRM_AFTER_NOUN: NonNullable<Layout['firm']> = [
  [['compound', 'adjectives'], 'nounModifiers', 'relativeClauses'],
  ['compound', 'conjuncts'],
  [
    ['compound', 'adjectives', 'closeModifiers', 'closeApposition'],
    ['looseModifiers', 'participles', 'relativeClauses'],
  ],
];

export function nounPhrase(language: NounOrderDifferences): Layout {
  const slots: Layout['slots'] = {
    bullet: BULLET,
    ...OPENING,
    subordinator: { rel: ['mark', 'discourse'] },
    // *Même* en hiver; en *environ* cinq jours.
    focus: { rel: 'advmod' },
    preposition: [{ rel: 'case' }, { rel: 'dep', upos: 'ADP', head: { has: { rel: 'case' } } }],
    approximation: [
      { rel: 'advmod', head: { upos: ['NUM', 'SYM'] }, lacks: { rel: COMPLEMENTS } },
      { rel: 'advmod', head: { has: { is: WHOLE } } },
      { rel: 'advmod', is: APPROXIMATING },
    ],
    // Moins *de* dix.
    linkOfAdverb: { rel: 'dep', upos: 'ADP' },
    subject: { rel: ['nsubj', 'csubj', 'expl', 'aux'] },
    ...beforeNoun(language),
    noun: HEAD,
    ...WORD_PARTS,
    // US$ *5*; ce livre-*là*, la roue *arrière*.
    amount: { rel: 'nummod', head: { upos: 'SYM', where: ({ lemma }) => lemma.includes('$') } },
    ...afterNoun,
    relativeClauses: {
      // Les outils qu'il vend*, comme les scies*: an aside does not part a noun from the clause that narrows it.
      holds: [
        { rel: 'acl' },
        { rel: 'nmod', is: PUNCTUATED, has: { rel: 'punct', lemma: ',' }, head: { has: { rel: 'acl' } } },
      ],
      sort: (word) => (word.find('punct') ? (word.base === 'acl' ? 2 : 1.5) : word.rel === 'acl' ? 0 : 1),
    },
    lateAdverb: [
      { rel: 'advmod', Class: ['place', 'time'] },
      { rel: 'advmod', place: 'after' },
      { rel: 'advmod', has: { rel: COMPLEMENTS } },
    ],
    adverbials: { rel: ['obl', 'obj', 'xcomp', 'ccomp', 'advcl'] },
    ...ENDING,
  };
  return {
    name: 'noun phrase',
    heads: {},
    slots,
    firm: [
      leads(slots, 'bullet'),
      leads(slots, 'conjunction', 'asides'),
      ['preposition', ['approximation', 'predeterminer', 'determiner', 'possessive', 'prenominal', 'noun']],
      ['currency', 'quantity', 'amount'],
      ...FIRM_AFTER_NOUN,
      ['conjuncts', ['sharedAdjective', 'etcetera']],
      ...(language.firmInNounPhrase ?? []),
    ],
  };
}
