import type { NounPhrase, Pronoun } from '@kelma/core';
import { circumstancesOf, relativeClausesOf } from './modifiers.ts';
import type { Recasting } from './recast.ts';
import { among, lemmasOf, type Node, type Slots } from './slots.ts';

const NOUN: NounPhrase = { type: 'np', head: 'noun' };
const PRONOUN: Pronoun = { type: 'pronoun' };

/** A frame is more often about one thing than several. */
const NUMBERS = { oneOf: ['singular', 'plural'], weights: [2, 1] };

export function recastPronoun(recasting: Recasting, slots: Slots, usual: Omit<Pronoun, 'type'>): Node {
  const node = slots.finish(
    {
      type: 'pronoun',
      ...usual,
      person: slots.field('person', 'person', PRONOUN) ?? usual.person,
      number: slots.field('number', 'number', PRONOUN) ?? usual.number,
      gender: slots.field('gender', 'gender', PRONOUN) ?? usual.gender,
    },
    'a pronoun',
  );
  recasting.said.set(slots.frame, node);
  return node;
}

/** Fills in number and definiteness, unless the noun is a name, a count or part of a compound. */
export function recastNoun(recasting: Recasting, slots: Slots, isCompound: boolean): Node {
  const { frame } = slots;
  const { wording, graph, plurals } = recasting;
  const lemmas = lemmasOf(frame);
  const names = slots.words('name');
  const hasCapital = /^\p{Lu}/u.test(lemmas[0] as string) && !wording.capitalisesNouns;
  const proper = names !== undefined || frame.concepts[0]?.quoted || hasCapital || undefined;
  const isBare = proper || isCompound;
  const isAntecedent = graph.reentered.has(frame);

  const quantity = slots.field('quant', 'quantity', NOUN);
  const openNumber = isAntecedent ? (plurals.has(frame) ? 'plural' : 'singular') : NUMBERS;
  const number = slots.field('number', 'number', NOUN) ?? (isBare || quantity !== undefined ? undefined : openNumber);
  const heads = names ?? lemmas;
  const gender = slots.field('gender', 'gender', NOUN);
  recasting.said.set(frame, { type: 'np', head: heads[0], proper, number, quantity, gender, pronominal: true });

  const owner = slots.one('possessor');
  const ordinal = slots.field('ord', 'ordinal', NOUN);
  const isNegative = slots.keywords('polarity', ['+', '-'])?.includes('-');
  const given = slots.field('det', 'det', NOUN);
  const openDet = ordinal === undefined ? { oneOf: ['definite', 'indefinite'] } : 'definite';
  return slots.finish(
    {
      type: 'np',
      head: among(heads),
      proper,
      number,
      quantity,
      gender,
      det: isNegative ? 'no' : given !== undefined ? given : isBare || owner ? undefined : openDet,
      ordinal,
      possessor: owner && recasting.phrase(owner, { usual: 'noun', asks: 'who' }),
      modifiers: [
        ...slots.all('premod', 'postmod').map(({ value }) => recasting.phrase(value, { usual: 'adjective' })),
        ...circumstancesOf(recasting, slots).map(({ phrase }) => phrase),
        ...relativeClausesOf(recasting, slots),
      ],
    },
    'a noun',
  );
}
