import { createRealiser } from '@kelma/core';
import fc from 'fast-check';
import { expect, it } from 'vitest';
import { de } from '../src/index.ts';

const realiser = createRealiser(de);
const oneOf = fc.constantFrom;
const optional = (fields) => fc.record(fields, { requiredKeys: [] });
const node = (fixed, fields) => optional(fields).map((chosen) => ({ ...fixed, ...chosen }));

const noun = (head) =>
  node(
    { type: 'np', head },
    {
      det: oneOf('definite', 'indefinite', 'partitive', 'this', 'no', 'some', 'every', 'all', 'which', 'howMany'),
      number: oneOf('singular', 'plural'),
      quantity: oneOf(1, 21),
      spell: fc.boolean(),
      possessor: oneOf({ type: 'pronoun', person: 1 }, { type: 'np', head: 'Anna', proper: true }),
    },
  );

const grammar = {
  tense: oneOf('present', 'past', 'future', 'conditional'),
  perfect: fc.boolean(),
  aspect: oneOf('progressive', 'imperfective'),
  mood: oneOf('imperative', 'subjunctive', 'infinitive', 'gerund', 'participle'),
  form: oneOf('konjunktivI', 'konjunktivII'),
  modal: oneOf('können', 'möchten', 'anfangen'),
  negated: fc.boolean(),
  passive: fc.boolean(),
  reflexive: fc.boolean(),
  question: oneOf(true, 'tag'),
  cleft: oneOf('object'),
  conjunction: oneOf('weil', 'um', 'denn'),
};

const inner = node({ type: 'clause', verb: 'zurückgeben', object: { type: 'np', head: 'Schirm' } }, grammar);

const clause = fc
  .tuple(
    noun('Kollege'),
    noun('Brücke'),
    inner,
    oneOf('complement', 'modifiers', 'front', 'preposition'),
    optional(grammar),
  )
  .map(([subject, object, embedded, role, fields]) => ({
    type: 'clause',
    verb: 'vorschlagen',
    subject,
    object,
    ...fields,
    ...(role === 'complement' ? { complement: embedded } : {}),
    ...(role === 'modifiers' || role === 'front' ? { [role]: [embedded] } : {}),
    ...(role === 'preposition' ? { modifiers: [{ type: 'pp', head: 'nach', object: embedded }] } : {}),
  }));

it('says every word, with tidy marks, whatever fields are combined', () => {
  fc.assert(
    fc.property(clause, (tree) => {
      const lemmas = realiser.realiseToTree(tree).words.map(({ lemma }) => lemma.toLowerCase());
      expect(lemmas).toEqual(expect.arrayContaining(['kollege', 'brücke', 'schirm', 'vorschlagen', 'zurückgeben']));
      expect(realiser.realise(tree)).toMatch(/^[\p{Lu}\d]\p{L}*\d*(?:,? [\p{L}\d]+)*[.?]$/u);
    }),
    { seed: 1, numRuns: 1500 },
  );
});
