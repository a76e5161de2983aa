import {
  CLOSING,
  HEAD,
  type Layout,
  OPENING,
  OPENING_QUOTE,
  type Pattern,
  PUNCTUATED,
  rankIn,
  type SlotDeclaration,
  WORD_PARTS,
  type Word,
} from '@kelma/core/plugin';
import { INTENSIFIERS } from '../lexicon/fixed-orders.ts';

/** *Three years* older, *a bit* late, *duty*-free; but back *tomorrow*, open *this week*, good *at*. */
export function isMeasure(phrase: Word): boolean {
  const isPointInTime = /^(?:to(?:day|morrow|night)|yesterday)$/.test(phrase.lemma) || phrase.Class === 'occasion';
  const isSingledOut = phrase.dependents.some(({ lemma }) => /^(?:this|that|the|last|next|every)$/.test(lemma));
  return !phrase.find('case') && phrase.upos !== 'ADP' && phrase.upos !== 'PRON' && !isPointInTime && !isSingledOut;
}

/** The slot of the adverbs that grade such a head, in their order: *much more* useful. */
export const intensifier = (head: Pattern, lemmas: readonly string[]): SlotDeclaration => ({
  holds: { rel: 'advmod', lemma: lemmas, place: [null, 'before'], head, lacks: { rel: ['fixed', 'punct'] } },
  sort: rankIn(lemmas),
  firm: true,
});

/** Old *enough*; somewhere *else*. */
export const afterModifier: Layout['slots'] = {
  enough: { holds: { rel: 'advmod', lemma: ['enough', 'else'], head: { not: { upos: 'VERB' } } }, priority: 1 },
};

/** *Much more proud of her than I am*. */
export const modifierPhrase: Layout = {
  name: 'adjective or adverb phrase',
  heads: { upos: ['ADJ', 'ADV', 'ADP', 'SCONJ'] },
  slots: {
    ...OPENING,
    subordinator: { rel: ['mark', 'discourse'] },
    subject: { rel: ['nsubj', 'expl', 'aux'] },
    preposition: { holds: { rel: 'case' }, firm: true },
    openingQuote: OPENING_QUOTE,
    // *Not* quite as big; *much* the same.
    negation: { rel: 'advmod', lemma: 'not' },
    beforeDeterminer: { rel: 'advmod', head: { lemma: 'same' } },
    determiner: [{ rel: 'det' }, { rel: 'nmod:poss' }],
    // *Three years* older; *in some cases,* very useful.
    measure: [
      { rel: ['nummod', 'amod'] },
      { rel: 'obl', where: isMeasure },
      { rel: 'obl', is: PUNCTUATED, place: 'before' },
    ],
    degree: { rel: 'advmod' },
    // *Not long* ago.
    distance: { rel: 'advmod', head: { lemma: 'ago' } },
    intensifier: intensifier({}, INTENSIFIERS),
    compound: { rel: 'compound' },
    head: HEAD,
    ...WORD_PARTS,
    // Today*'s* weather.
    possessive: { rel: 'case', upos: 'PART', lemma: "'s" },
    ...afterModifier,
    complement: { rel: ['obl', 'nmod', 'obj', 'xcomp', 'ccomp', 'csubj', 'acl', 'appos'] },
    standard: [{ rel: ['obl:cmp', 'advcl:cmp'], has: { rel: ['case', 'mark'] } }, { rel: 'advcl' }],
    ...CLOSING,
  },
  firm: [
    ['preposition', 'determiner', 'compound', 'head', ['possessive', 'enough']],
    [['distance', 'intensifier'], 'head'],
  ],
};
