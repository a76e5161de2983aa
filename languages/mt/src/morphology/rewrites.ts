import { shape } from './syllables.ts';

/** Shapes of a word, each with what a word of that shape becomes. The first that fits is used. */
export type Rewrites = readonly (readonly [RegExp, string])[];

/** Each rule is a `shape` and its replacement, as for `String.replace`. */
export function rewrites(...rules: [string, string][]): Rewrites {
  return rules.map(([from, to]) => [shape(from), to]);
}

export function rewrite(letters: string, rules: Rewrites): string | undefined {
  const rule = rules.find(([from]) => from.test(letters));
  return rule && letters.replace(rule[0], rule[1]);
}
