import { gap, KelmaError, type Pronoun } from '@kelma/core';
import { show } from '@kelma/core/plugin';
import type { OpenPhrase } from '@kelma/rank';
import type { Description } from '../descriptions.ts';
import { extend } from './pieces.ts';
import { PROPERTIES } from './properties.ts';
import type { Rule } from './types.ts';

// A clause `needs` its participants one by one: object, indirect object, subject. It may leave one out as the `gap` of
// a relative clause, or leave its subject `unsaid` for the clause above it to supply.

type Pieces = readonly [OpenPhrase, OpenPhrase, OpenPhrase];
type Features = Readonly<Record<string, Description>>;

const rule = (
  name: string,
  parts: Omit<Rule, 'name' | 'build'>,
  build: (pieces: Pieces, value: (name: string) => unknown) => OpenPhrase,
): Rule => ({
  name,
  ...parts,
  build: (pieces, value) => build(pieces as Pieces, value),
});

const clause = (needs: Description, more: Features = {}): Features => ({
  ...{ cat: 'clause', index: '?e', finite: '?finite', gap: '?gap', unsaid: '?unsaid', needs },
  ...more,
});
const whole = (index: string, more: Features = {}): Features => ({
  cat: 'clause',
  index,
  needs: null,
  gap: null,
  unsaid: null,
  ...more,
});
const need = (role: Description, index: string, rest: Description = '?rest'): Features => ({ role, index, rest });
const np = (index: string): Features => ({ cat: 'np', index });

const participants: Rule[] = [
  // *John* ran; saw *Mary*.
  rule(
    'participant',
    { mother: clause('?rest'), daughters: [clause(need('?role', '?x')), np('?x')] },
    ([verb, noun], value) => extend(verb, { [value('?role') as string]: noun }),
  ),
  // The dog that John saw *_*.
  rule(
    'gap',
    { mother: clause('?rest', { gap: '?x' }), daughters: [clause(need('?role', '?x'), { gap: null })] },
    ([verb], value) => extend(verb, { [value('?role') as string]: gap() }),
  ),
  // John wants *_* to run.
  rule(
    'unsaid subject',
    { mother: clause(null, { unsaid: '?x' }), daughters: [clause(need('subject', '?x', null), { unsaid: null })] },
    ([verb]) => verb,
  ),
  // John saw *himself*.
  rule(
    'reflexive',
    {
      mother: clause(need('subject', '?x', null)),
      daughters: [clause(need('?role', '?x', need('subject', '?x', null)))],
    },
    ([verb]) => extend(verb, { reflexive: true }),
  ),
];

/** The object, and after it the participant that the complement's subject is. */
const controlling = clause(need('object', '?c', need('?role', '?x')));

const complements: Rule[] = [
  // Said *that Mary left*; the dog that John said *Mary saw*.
  ...[null, '?x'].map((inner) =>
    rule(
      'complement clause',
      {
        mother: clause('?rest', inner ? { gap: inner } : {}),
        daughters: [clause(need('object', '?c'), inner ? { gap: null } : {}), whole('?c', { gap: inner })],
      },
      ([verb, complement]) =>
        extend(verb, { complement: extend(complement, { complementiser: { oneOf: [true, false] } }) }),
    ),
  ),
  // John wants *to run*; told Mary *to run*.
  rule(
    'infinitive',
    { mother: clause(need('?role', '?x')), daughters: [controlling, whole('?c', { unsaid: '?x', finite: false })] },
    ([verb, complement]) => extend(verb, { complement: extend(complement, { mood: 'infinitive' }) }),
  ),
  // *John* said that *he* ran.
  rule(
    'complement about a participant',
    { mother: clause('?rest'), daughters: [controlling, whole('?c', { unsaid: '?x', finite: true }), np('?x')] },
    ([verb, complement, noun], value) =>
      extend(verb, { [value('?role') as string]: noun, complement: extend(complement, { subject: pronounFor(noun) }) }),
  ),
  // John is *happy*: be(e,j,h), happy(h,j).
  rule(
    'predicate',
    { mother: clause(need('?role', '?x')), daughters: [controlling, { cat: 'adj', index: '?x', own: '?c' }] },
    ([verb, complement]) => extend(verb, { complement }),
  ),
];

function pronounFor(noun: OpenPhrase): OpenPhrase {
  const type = 'type' in noun ? noun.type : undefined;
  if (type === 'np') return extend(noun, { pronominal: true });
  return type === 'pronoun' ? noun : ({ type: 'pronoun', number: 'plural' } satisfies Pronoun);
}

/** What may be modified. A pronoun `takes` only a number, and a coordination nothing. */
const COMPLETE = {
  clause: { cat: 'clause', index: '?x', needs: null, takes: 'all' },
  np: { cat: 'np', index: '?x', takes: 'all' },
} as const;

const adding = (name: string, head: Description, modifier: Description): Rule =>
  rule(name, { daughters: [head, modifier], unordered: true }, ([phrase, item]) =>
    extend(phrase, { modifiers: [item] }),
  );

const modifiers: Rule[] = [
  adding('adjective', COMPLETE.np, { cat: 'adj', index: '?x' }),
  adding('adverb', COMPLETE.clause, { cat: 'adv', index: '?x' }),
  adding('prepositional phrase', { oneOf: [COMPLETE.np, COMPLETE.clause] }, { cat: 'pp', index: '?x' }),
  // Found by its gap, so the noun comes second.
  rule(
    'relative clause',
    { mother: COMPLETE.np, head: 0, daughters: [whole('?e', { gap: '?x' }), COMPLETE.np], unordered: true },
    ([relative, noun]) => extend(noun, { modifiers: [relative] }),
  ),
  // *Very* big: big(b,x), very(b).
  rule(
    'degree',
    {
      daughters: [
        { cat: { oneOf: ['adj', 'adv'] }, own: '?b' },
        { cat: 'adv', index: '?b' },
      ],
    },
    ([phrase, degree]) => extend(phrase, { modifiers: [degree] }),
  ),
  rule(
    'preposition',
    { mother: { cat: 'pp', index: '?x' }, daughters: [{ cat: 'p', index: '?x', object: '?y' }, np('?y')] },
    ([preposition, object]) => extend(preposition, { object }),
  ),
  // *Because* it rained: because(e,f).
  rule(
    'conjunction',
    {
      mother: { cat: 'adv', index: '?x', own: null },
      daughters: [{ cat: 'c', index: '?x', object: '?y', word: '?word' }, whole('?y')],
    },
    ([, subordinate], value) => extend(subordinate, { conjunction: value('?word') }),
  ),
  rule('possessor', { daughters: [COMPLETE.np, np('?y')], means: 'poss(x,y)', unordered: true }, ([noun, possessor]) =>
    extend(noun, { possessor }),
  ),
  rule(
    'number',
    { daughters: [{ ...COMPLETE.np, quantity: '?n' }], means: 'card(x,n)', unordered: true },
    ([noun], value) => {
      const quantity = Number(value('?n'));
      if (!Number.isFinite(quantity)) throw new KelmaError(`card takes a number, not ${show(value('?n'))}`);
      return extend(noun, { quantity });
    },
  ),
];

const properties = [...PROPERTIES].map(([name, { of, field, value }]) =>
  rule(
    name,
    {
      daughters: [
        { ...COMPLETE[of], [field]: value, ...(field === 'number' && { takes: { oneOf: ['all', 'number'] } }) },
      ],
      means: `${name}(x)`,
      unordered: true,
    },
    ([phrase]) => extend(phrase, { [field]: value }),
  ),
);

const coordinations = ['and', 'or', 'but'].flatMap((conjunction) =>
  [np, whole].map((sort) =>
    rule(
      conjunction,
      {
        mother: { ...sort('?c'), takes: 'nothing' },
        head: 0,
        daughters: [sort('?x'), sort('?y')],
        means: `${conjunction}(c,x,y)`,
      },
      ([first, second]) => ({ type: 'coord', items: [first, second], conjunction }) as OpenPhrase,
    ),
  ),
);

/** Rules for any language. They build pieces of phrase tree, which its plugin orders and inflects. */
export const DEFAULT_RULES: readonly Rule[] = [
  ...participants,
  ...complements,
  ...modifiers,
  ...properties,
  ...coordinations,
];
