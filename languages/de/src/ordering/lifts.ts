import type { Lift, Pattern, Word } from '@kelma/core/plugin';

const coherent: Pattern = { rel: 'xcomp', Class: 'coherent' };
const predicate: Pattern = {
  rel: ['xcomp', 'advmod', 'advcl'],
  upos: ['ADJ', 'ADV'],
  place: null,
  Class: [null, 'time'],
  Clause: null,
};

/** The clause whose middle field an infinitive shares. */
function clauseAround(word: Word): Word | undefined {
  let clause = word.head;
  while (clause?.Class === 'coherent') clause = clause.head;
  return clause;
}

/** Only verbs would follow the noun, and would be left dangling after its clause. */
function clauseEndedBy({ head: noun }: Word): Word | undefined {
  const verb = noun?.head;
  if (!noun || !verb?.Clause || noun.find('conj') || noun.place === 'front' || noun.Class === 'wh') return undefined;
  if (noun.Class === 'topic' || (noun.base !== 'obj' && noun.base !== 'obl' && noun.base !== 'xcomp')) return undefined;
  if (verb.rel === 'amod' || verb.isWide) return undefined;
  const isRival = (word: Word): boolean =>
    word !== noun &&
    word.place !== 'front' &&
    word.Class !== 'topic' &&
    (word.base === 'obl' || word.base === 'obj' || word.base === 'xcomp' || word.base === 'ccomp') &&
    word.upos !== 'PRON' &&
    !(noun.base === 'obj' && word.Case === 'Dat' && !word.find('case'));
  return verb.dependents.some(isRival) ? undefined : verb.Class === 'coherent' ? clauseAround(noun) : verb;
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
      Class: 'wh',
      head: { Class: ['coherent', 'transparent'] },
    },
    to: { Clause: ['second', 'last'], not: { Class: ['coherent', 'transparent'] } },
  },
  {
    // Weil *es* ihn niemand lesen lässt.
    name: 'a bare infinitive shares the middle field of its verb',
    word: {
      rel: ['obj', 'iobj', 'obl', 'advmod', 'ccomp', 'advcl', 'xcomp'],
      head: coherent,
      not: { Class: 'coherent' },
    },
    to: clauseAround,
  },
  {
    // Ich habe den Mann gesehen, *der dort wohnt*.
    name: 'a clause at the end of the middle field goes after the verbs',
    word: { rel: 'acl', Clause: ['last', 'none'], where: ({ source }) => !source },
    to: clauseEndedBy,
  },
  {
    name: 'in a treebank, so does one with no comma after it',
    word: { rel: ['acl', 'appos'], Class: 'extraposed', head: { Clause: null } },
    to: { Clause: ['first', 'second', 'last', 'none'], not: { Class: 'coherent' } },
    through: { rel: ['nsubj', 'obj', 'iobj', 'obl', 'nmod', 'xcomp', 'appos'], not: { Class: ['topic', 'wh'] } },
  },
  {
    // Weil sie größer ist *als er*; weil sie froh ist, *dass er kommt*.
    name: 'what follows a predicate goes after the verbs',
    word: { rel: ['obl:cmp', 'advcl:cmp', 'ccomp', 'xcomp'], head: predicate },
    to: { Clause: ['first', 'second', 'last', 'none'] },
  },
  {
    // Ein größeres Haus *als meines*.
    name: 'what follows an attribute goes after its noun',
    word: { rel: ['obl:cmp', 'advcl:cmp', 'ccomp', 'xcomp'], head: { rel: 'amod', upos: 'ADJ', place: null } },
    to: {},
  },
];
