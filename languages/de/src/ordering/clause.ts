import { HEAD, type Layout, type Pattern } from '@kelma/core/plugin';
import { closing, opening } from './edges.ts';
import { middleField } from './middle-field.ts';
import { afterNoun, beforeNoun, preposition } from './noun-phrase.ts';
import { afterMainVerb, auxiliary, beforeMainVerb } from './verb-cluster.ts';

// A clause's head has a `Clause`, which says where its finite verb is: `first`, `second`, `last`, or `none` at all.

const verbSecond: Pattern = { Clause: 'second' };
const verbEarly: Pattern = { Clause: ['first', 'second'] };

const clauseDependents = ['ccomp', 'xcomp', 'csubj', 'acl'] as const;

export const clause: Layout = {
  name: 'clause',
  heads: [{ upos: ['VERB', 'AUX'] }, { Clause: ['first', 'second', 'last', 'none'] }],
  slots: {
    ...opening,
    // *Anna,* komm her. *Wenn es regnet,* was machen wir?
    outside: [{ rel: ['vocative', 'discourse', 'dislocated'] }, { place: 'front' }],
    subordinator: { rel: 'mark' },
    // One phrase stands before the finite verb of a statement, and a question or relative phrase opens any clause.
    first: {
      single: true,
      holds: [
        { Class: 'wh' },
        { Class: 'topic' },
        { place: 'front', host: verbSecond },
        { rel: ['nsubj', 'csubj'], host: verbSecond },
        { rel: 'expl', lemma: 'es', host: verbSecond },
      ],
    },
    // The left bracket.
    finiteVerb: {
      holds: { rel: auxiliary, VerbForm: 'Fin', head: verbEarly },
      holdsHead: { ...verbEarly, upos: ['VERB', 'AUX'], VerbForm: 'Fin' },
    },
    ...middleField,
    preposition,
    ...beforeNoun,
    ...beforeMainVerb,
    mainVerb: HEAD,
    ...afterNoun,
    ...afterMainVerb,
    // Ist größer gewesen *als er*.
    comparison: { holds: { rel: ['obl:cmp', 'advcl:cmp'] }, priority: 3 },
    relativeClause: { rel: 'acl', lifted: true },
    complementClause: { rel: clauseDependents },
    adverbialClause: { rel: 'advcl' },
    ...closing,
  },
};
