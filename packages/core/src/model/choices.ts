import { hashText } from '../characters.ts';
import type { Word } from '../tree/word.ts';
import { mix, spellingOf, tagOf } from './attributes.ts';
import { type Weights, weightIndex } from './features.ts';

const NEARBY = 12;

const formOf = (word: Word | undefined): number => (word ? spellingOf(word.form).lemma : 0);

/** What bears on the choice of a word's form: its neighbours, and the words near it, which show how formal the text is. */
export function choiceContext(word: Word, lastChoice: number): number[] {
  const { previous, next } = word;
  const own = formOf(word);
  const context = [
    own,
    mix(own, formOf(previous)),
    mix(own + 1, formOf(next)),
    mix(own + 2, next ? tagOf(next) : 0),
    mix(own + 3, previous ? tagOf(previous) : 0),
    mix(own + 4, word.relationId),
    mix(own + 5, word.head ? tagOf(word.head) : 0),
    mix(mix(own, formOf(previous)), formOf(next)),
    mix(mix(own + 1, formOf(previous)), formOf(previous?.previous)),
    mix(own + 6, word.head ? word.head.relationId : -1),
    mix(own + 7, lastChoice),
  ];
  for (const side of ['previous', 'next'] as const) {
    let other = word[side];
    for (let i = 0; other && i < NEARBY; i++, other = other[side]) context.push(mix(8, formOf(other)));
  }
  return context;
}

/** The weights that speak for a variant, against the form that the rules gave. */
export function choiceFeatures(context: readonly number[], variant: string): number[] {
  const own = hashText(variant);
  return context.flatMap((value) => [weightIndex(mix(value, own)), weightIndex(mix(value, 1))]);
}

export function sumOf(weights: Weights, features: readonly number[]): number {
  return features.reduce((sum, index) => sum + (weights[index] as number), 0);
}
