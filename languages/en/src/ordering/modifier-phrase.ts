import { HEAD, type Layout } from '@kelma/core/plugin';
import { closing, opening, wordParts } from './edges.ts';

/** *Much more proud of her than I am*. */
export const modifierPhrase: Layout = {
  name: 'adjective or adverb phrase',
  heads: { upos: ['ADJ', 'ADV', 'ADP', 'SCONJ'] },
  slots: {
    ...opening,
    subordinator: { rel: ['mark', 'discourse'] },
    preposition: { rel: 'case' },
    subject: { rel: ['nsubj', 'csubj', 'expl', 'aux'] },
    determiner: [{ rel: 'det' }, { rel: 'nmod:poss' }],
    // *Three years* older.
    measure: [{ rel: ['nummod', 'amod'] }, { rel: 'obl', lacks: { rel: 'case' } }],
    degree: { rel: 'advmod' },
    compound: { rel: 'compound' },
    head: HEAD,
    ...wordParts,
    enough: { rel: 'advmod', lemma: 'enough' },
    complement: { rel: ['obl', 'nmod', 'obj', 'xcomp', 'ccomp', 'acl', 'appos'] },
    standard: [{ rel: ['obl:cmp', 'advcl:cmp'], has: { rel: ['case', 'mark'] } }, { rel: 'advcl' }],
    conjuncts: { rel: 'conj' },
    ...closing,
  },
};
