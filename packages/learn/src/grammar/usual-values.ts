import type { Word } from '@kelma/core/plugin';
import { Tally } from '../tally.ts';

/** A rule fills in what a word lacks, so it must be rare for a word of its kind to lack that rightly. */
export const NEARLY_ALWAYS = 0.9;

/** The value that most of the words have, if nearly all have one. */
export function usualValue(words: readonly Word[], name: string, least: number): string | undefined {
  const values = new Tally(words.flatMap((word) => word.get(name) ?? []));
  const { top } = values;
  const isUsual = values.total >= NEARLY_ALWAYS * words.length && values.share(top as string) >= least;
  return values.total >= 3 && isUsual ? top : undefined;
}
