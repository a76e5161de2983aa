import { END, START, shapesOf, UNKNOWN } from '@kelma/core/model';

/** A shape is kept if it stands for this many rare words. */
const LEAST_SHAPE_SIZE = 40;

/** The words that a model knows, commonest first, and the shapes that stand for the rest. */
export interface Vocabulary {
  readonly words: readonly string[];
  readonly shapeSizes: Readonly<Record<string, number>>;
  numberOf(word: string): number;
}

export function tally<Key>(keys: Iterable<Key>): Map<Key, number> {
  const counts = new Map<Key, number>();
  for (const key of keys) counts.set(key, (counts.get(key) ?? 0) + 1);
  return counts;
}

/** Words seen fewer than `least` times teach the model how unknown words behave. */
export function vocabularyOf(tokens: readonly string[], least: number): Vocabulary {
  const counts = tally(tokens.map((token) => token.toLowerCase()));
  const isKnown = (word: string): boolean => (counts.get(word.toLowerCase()) as number) >= least;
  const rare = [...new Set(tokens)].filter((word) => !isKnown(word));
  const candidates = tally(rare.flatMap(shapesOf));
  const shapeOf = (word: string): string =>
    shapesOf(word).find((name) => (candidates.get(name) as number) >= LEAST_SHAPE_SIZE) ?? UNKNOWN;
  const shapeSizes = tally([UNKNOWN, ...rare.map(shapeOf)]);
  const known = [...counts].filter(([word]) => isKnown(word)).sort((a, b) => b[1] - a[1]);
  const words = [START, END, ...shapeSizes.keys(), ...known.map(([word]) => word)];
  const numbers = new Map(words.map((word, number) => [word, number]));
  return {
    words,
    // Unseen words outnumber the rare ones that were seen.
    shapeSizes: Object.fromEntries([...shapeSizes].map(([name, size]) => [name, 4 * size + LEAST_SHAPE_SIZE])),
    numberOf: (word) => numbers.get(word.toLowerCase()) ?? (numbers.get(shapeOf(word)) as number),
  };
}
