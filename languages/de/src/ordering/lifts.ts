import { LAST, type Lift, type Pattern, WH, type Word } from '@kelma/core/plugin';
import { COHERENT, EXTRAPOSED, MOVABLE, OF_CLAUSE, TOPIC, TRANSPARENT } from '../marks.ts';

const coherent: Pattern = { rel: 'xcomp', is: COHERENT };
const firstPart: Pattern = { rel: 'compound', place: 'before' };
const predicate: Pattern = {
  rel: ['xcomp', 'advmod', 'advcl'],
  upos: ['ADJ', 'ADV'],
  place: null,
  Class: [null, 'time'],
  is: [null, LAST],
  Clause: null,
};

const isLastConjunct = (word: Word): boolean => word.head?.all('conj').at(-1) === word;

/** The clause whose middle field an infinitive shares. */
function clauseAround(word: Word): Word | undefined {
  let clause = word.head;
  while (clause?.is(COHERENT)) clause = clause.head;
  return clause;
}

/** The clause whose middle field ends with a relative clause's noun, so that only its verbs would follow. */
function clauseEndedBy({ head: noun }: Word): Word | undefined {
  const verb = noun?.head;
  if (!noun || !verb?.Clause || noun.find('conj') || noun.place === 'front' || noun.is(WH)) return undefined;
  if (noun.is(TOPIC) || (noun.base !== 'obj' && noun.base !== 'obl' && noun.base !== 'xcomp')) return undefined;
  if (verb.rel === 'amod') return undefined;
  const isRival = (word: Word): boolean =>
    word !== noun &&
    word.place !== 'front' &&
    !word.is(TOPIC) &&
    (word.base === 'obl' || word.base === 'obj' || word.base === 'xcomp' || word.base === 'ccomp') &&
    word.upos !== 'PRON' &&
    !(noun.base === 'obj' && word.Case === 'Dat' && !word.find('case'));
  return verb.dependents.some(isRival) ? undefined : verb.is(COHERENT) ? clauseAround(noun) : verb;
}

export const lifts: readonly Lift[] = [
  {
    // Er fängt *an* zu lesen.
    name: 'the particle of a verb that works as a modal closes the bracket',
    word: { rel: 'compound:prt', head: { rel: 'aux' } },
    to: {},
  },
  {
    // *Was* versucht er zu kaufen?
    name: 'a question or relative phrase goes to the front of the clause that it marks',
    word: {
      rel: ['nsubj', 'obj', 'iobj', 'obl', 'advmod', 'xcomp'],
      is: WH,
      head: { is: [COHERENT, TRANSPARENT] },
    },
    to: { Clause: ['second', 'last'], not: { is: [COHERENT, TRANSPARENT] } },
  },
  {
    // Weil *es* ihn niemand lesen lässt.
    name: 'a bare infinitive shares the middle field of its verb',
    word: {
      rel: ['obj', 'iobj', 'obl', 'advmod', 'ccomp', 'advcl', 'xcomp', 'cc:preconj'],
      head: coherent,
      not: { is: COHERENT },
    },
    to: clauseAround,
  },
  {
    // Ich habe den Mann gesehen, *der dort wohnt*.
    name: 'a clause at the end of the middle field goes after the verbs',
    word: { rel: 'acl', Clause: ['last', 'none'], is: MOVABLE },
    to: clauseEndedBy,
  },
  {
    name: 'a treebank’s clause or apposition with no comma after it goes after the verbs',
    word: {
      rel: ['acl', 'appos', 'advcl', 'ccomp', 'csubj', 'xcomp'],
      is: EXTRAPOSED,
      not: { place: 'before' },
      head: { Clause: null },
    },
    to: { Clause: ['first', 'second', 'last', 'none'], not: { is: COHERENT } },
    through: {
      rel: ['nsubj', 'obj', 'iobj', 'obl', 'nmod', 'xcomp', 'appos', 'advmod', 'conj', 'acl'],
      not: { is: [TOPIC, WH] },
    },
  },
  {
    // Weil sie größer ist *als er*; weil sie froh ist, *dass er kommt*.
    name: 'what follows a predicate goes after the verbs',
    word: [
      { rel: ['obl:cmp', 'advcl:cmp', 'ccomp', 'xcomp'], head: predicate },
      {
        rel: ['obl:cmp', 'advcl:cmp'],
        head: { rel: 'conj', upos: 'ADJ', Clause: null, head: predicate, where: isLastConjunct },
      },
    ],
    to: { Clause: ['first', 'second', 'last', 'none'] },
  },
  {
    // Das machte *ihn* rasch bekannt; er wurde *1956* Referent *und blieb es*.
    name: 'what a treebank hangs from a predicate with no verb belongs to the clause',
    word: { rel: ['nsubj', 'expl', 'obl', 'advcl', 'conj', 'parataxis'], is: OF_CLAUSE },
    to: {},
  },
  {
    // Der US-Bürger *Jan Roth*, *seit* Ende Mai.
    name: 'what a treebank hangs from the first part of a compound belongs to the whole',
    word: [
      { rel: ['appos', 'case', 'acl'], head: firstPart },
      { rel: 'nmod', has: { rel: 'case' }, head: firstPart },
    ],
    to: { not: { rel: 'compound' } },
  },
  {
    // Ein größeres Haus *als meines*.
    name: 'what follows an attribute goes after its noun',
    word: { rel: ['obl:cmp', 'advcl:cmp', 'ccomp', 'xcomp'], head: { rel: 'amod', upos: 'ADJ', place: null } },
    to: {},
  },
];
