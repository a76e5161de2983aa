import {
  CLOSING,
  HEAD,
  type Layout,
  OPENING,
  type Pattern,
  type Relation,
  WH,
  type Word,
  wordList,
} from '@kelma/core/plugin';
import { AFTERTHOUGHT, CLOSES, EARLY, INTERRUPTED, LEADS, OPENS, SHARING, TOPIC, VERB_FIRST } from '../marks.ts';
import { afterOpeningPredicate, inClause } from './firm-orders.ts';
import { MODIFIERS, middleField } from './middle-field.ts';
import { rankOfDegree } from './modifier-phrase.ts';
import { afterNoun, beforeNoun, preposition } from './noun-phrase.ts';
import { afterMainVerb, auxiliary, beforeMainVerb } from './verb-cluster.ts';

// A clause's head has a `Clause`, which says where its finite verb is: `first`, `second`, `last`, or `none` at all.

const PHRASES = wordList('obl advmod advcl nsubj csubj obj iobj expl ccomp xcomp nmod det dep cc') as Relation[];

const verbSecond: Pattern = { Clause: 'second' };
const graded: Pattern = { upos: ['ADJ', 'ADV'], VerbForm: null };
const verbEarly: Pattern = { Clause: ['first', 'second'] };

/** A complement comes before the modifiers, unless it is known to close the sentence. */
function rankOfClause(clause: Word): number {
  const isModifier = clause.base === 'advcl';
  return clause.is(CLOSES) ? (isModifier ? 2 : 3) : Number(isModifier);
}

/** Als *ob*, ohne *dass*. */
const rankOfSubordinator = ({ lemma }: Word): number => Number(/^(?:dass|daß|ob|wenn)$/.test(lemma));

const opening: Layout['slots'] = {
  ...OPENING,
  // *Anna,* komm her. *Wenn es regnet,* was machen wir?
  outside: [{ rel: ['vocative', 'discourse', 'dislocated'] }, { rel: MODIFIERS, place: 'front' }],
  // *Auch* wenn, *so* dass.
  beforeSubordinator: { holds: { rel: 'advmod', is: LEADS }, priority: 5 },
  subordinator: { holds: { rel: 'mark' }, sort: rankOfSubordinator, firm: true },
};

const finiteAuxiliary: Pattern = { rel: auxiliary, VerbForm: 'Fin', head: verbEarly };

const afterVerbs: Layout['slots'] = {
  // Ist größer gewesen *als er*.
  comparison: { holds: { rel: ['obl:cmp', 'advcl:cmp'] }, priority: 3 },
  // Er kam spät, *wie immer*.
  afterthought: {
    holds: { rel: ['obl', 'advmod', 'appos'], place: null, is: AFTERTHOUGHT, not: { is: INTERRUPTED } },
    priority: 1,
  },
  relativeClause: { holds: { rel: ['acl', 'appos'], lifted: true }, priority: 1 },
  clauses: { holds: { rel: ['ccomp', 'xcomp', 'csubj', 'acl', 'advcl'] }, sort: rankOfClause },
  ...CLOSING,
};

export const clause: Layout = {
  name: 'clause',
  heads: [{ upos: ['VERB', 'AUX'] }, { Clause: ['first', 'second', 'last', 'none'] }],
  slots: {
    ...opening,
    // … und *ging* nach Hause.
    leadingVerb: {
      holds: { rel: auxiliary, VerbForm: 'Fin', head: { is: VERB_FIRST } },
      holdsHead: { is: VERB_FIRST, upos: ['VERB', 'AUX'], VerbForm: 'Fin' },
      priority: 1,
    },
    // One phrase stands before the finite verb of a statement, and a question or relative phrase opens any clause.
    first: {
      single: true,
      holds: [
        { rel: PHRASES, is: [WH, TOPIC] },
        { rel: MODIFIERS, place: 'front', host: verbSecond },
        { rel: ['nsubj', 'csubj'], host: verbSecond },
        { rel: 'expl', lemma: 'es', host: verbSecond },
      ],
    },
    // The left bracket.
    finiteVerb: { holds: finiteAuxiliary, holdsHead: { ...verbEarly, upos: ['VERB', 'AUX'], VerbForm: 'Fin' } },
    // Sie entwickelte *und verbesserte* das Verfahren.
    sharingObject: { rel: 'conj', is: SHARING },
    ...middleField,
    preposition,
    ...beforeNoun,
    ...beforeMainVerb,
    // Ist auf sie *sehr* stolz.
    degree: {
      holds: { rel: 'advmod', Class: null, not: { is: [WH, TOPIC, EARLY] }, head: graded },
      sort: rankOfDegree,
    },
    mainVerb: { holdsHead: { upos: ['VERB', 'AUX'] } },
    // UD makes the predicate the head of its copula.
    predicateHead: HEAD,
    ...afterNoun,
    ...afterMainVerb,
    ...afterVerbs,
  },
  ...inClause,
};

/** *Tatsache* ist, dass …; …, *wie groß* es ist. Only in UD is a predicate the head of its clause. */
export const predicateFirst: Layout = {
  name: 'clause that its predicate opens',
  heads: { is: OPENS },
  slots: {
    ...opening,
    preposition,
    ...beforeNoun,
    degree: { holds: { rel: 'advmod', is: WH }, priority: 5 },
    predicateHead: HEAD,
    ...afterNoun,
    finiteVerb: finiteAuxiliary,
    ...middleField,
    ...afterMainVerb,
    ...afterVerbs,
  },
  ...afterOpeningPredicate,
};
