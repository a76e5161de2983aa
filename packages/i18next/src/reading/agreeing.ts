import { type GrammaticalNumber, type Phrase, pronoun } from '@kelma/core';
import type { Excerpt, Grammar } from '../grammar.ts';
import { sampleNoun, textOf } from './samples.ts';

/** Words that agree with a noun elsewhere: the tree that says them, given that noun. */
export interface Agreeing {
  /** A `subject` is a pronoun too, and a `pronoun` may come with its verb. */
  readonly kind: 'verb' | 'adjective' | 'subject' | 'pronoun';
  excerpt(referent: Phrase): Excerpt;
}

export function pronominal(phrase: Phrase): Phrase {
  if (phrase.type === 'np') return { ...phrase, pronominal: true };
  return phrase.type === 'pronoun' ? phrase : pronoun();
}

/** The first of some readings that gives a text for one thing, or else for several. */
export function firstGiving(grammar: Grammar, text: string, readings: readonly Agreeing[]): Agreeing | undefined {
  const first = (number: GrammaticalNumber): Agreeing | undefined =>
    readings.find(({ excerpt }) => textOf(grammar, excerpt(sampleNoun(number))) === text);
  return first('singular') ?? first('plural');
}
