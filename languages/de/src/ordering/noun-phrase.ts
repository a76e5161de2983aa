import { HEAD, type Layout, type Pattern, type Word } from '@kelma/core/plugin';
import { POSTPOSITIONS } from '../lexicon/prepositions.ts';
import { closing, opening } from './edges.ts';

const ADJECTIVE_ORDER = ['determining', 'opinion', 'size', undefined, 'age', 'colour', 'origin'];

/** *Ein schöner großer alter roter* Ball. Where an adjective has no class, the tree's order stands. */
function compareAdjectives(a: Word, b: Word): number {
  return a.Class && b.Class ? ADJECTIVE_ORDER.indexOf(a.Class) - ADJECTIVE_ORDER.indexOf(b.Class) : 0;
}

export const preposition: Pattern = { rel: 'case' };

/** *Alle meine ersten drei großen* Fehlermeldungen. */
export const beforeNoun: Layout['slots'] = {
  predeterminer: { rel: 'det', lemma: 'alle' },
  determiner: { holds: [{ rel: 'det' }, { rel: 'nmod:poss' }], priority: 0.75 },
  ordinal: { rel: 'amod', Class: ['ordinal', 'determining'] },
  quantity: { rel: 'nummod' },
  adjectives: { holds: { rel: 'amod' }, compare: compareAdjectives },
  firstPart: { rel: 'compound' },
};

/** Das Haus *des Lehrers am See*. */
export const afterNoun: Layout['slots'] = {
  restOfName: { rel: ['flat', 'fixed', 'goeswith'] },
  lateAdjective: { rel: 'amod', place: 'after' },
  genitive: { rel: 'nmod', lacks: { rel: 'case' } },
  prepositional: { holds: { rel: 'nmod' }, sort: (word) => (word.find('case')?.lemma === 'von' ? 0 : 1) },
  apposition: { rel: 'appos' },
};

export const nounPhrase: Layout = {
  name: 'noun phrase',
  heads: {},
  slots: {
    ...opening,
    subordinator: { rel: ['mark', 'discourse'] },
    // *Nur* im Winter.
    focus: { rel: 'advmod' },
    preposition,
    subject: { rel: ['nsubj', 'csubj', 'expl', 'aux'] },
    ...beforeNoun,
    noun: HEAD,
    ...afterNoun,
    // Das Haus *dort*; ein größeres Haus *als meines*.
    lateModifier: [{ rel: 'advmod', Class: ['place', 'time', 'direction'] }, { rel: ['obl', 'obj'] }],
    postposition: { ...preposition, lemma: [...POSTPOSITIONS] },
    clauses: { rel: ['acl', 'advcl', 'ccomp', 'xcomp'] },
    ...closing,
  },
};
