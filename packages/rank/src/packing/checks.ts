import type { SharedForest } from '../open/forest.ts';
import type { Picks, Template } from '../open/template.ts';

/** A forest of no more trees than this is checked whole. */
const FEW_TREES = 256n;

const PRIMES = [5, 7, 11, 13];

/**
 * Trees to check a packed forest on: all of a small one, and else the rows of orthogonal arrays, in which every two
 * options of any two choice points meet (for up to 13 options each).
 */
export function* checksOf(forest: SharedForest): Generator<Picks> {
  const { choices, count } = forest;
  if (count <= FEW_TREES) {
    for (let index = 0n; index < count; index++) yield forest.picksAt(index);
    return;
  }
  const most = choices.reduce((size, { options }) => Math.max(size, options.length), 0);
  const prime = PRIMES.find((each) => each >= most) ?? (PRIMES.at(-1) as number);
  // Two choice points differ in some digit of their ids, and the array for that digit tells them apart.
  for (let place = 1; place < choices.length; place *= prime) {
    for (let row = place === 1 ? 0 : prime; row < prime * prime; row++) {
      const picks = new Uint16Array(choices.length);
      const visit = (template: Template): void => {
        for (const { id, options } of template.choices) {
          const value = (row + Math.floor(row / prime) * Math.floor(id / place)) % prime;
          const option = (options.length > prime ? value + prime * row : value) % options.length;
          picks[id] = option;
          visit(options[option] as Template);
        }
      };
      visit(forest.root);
      yield picks;
    }
  }
}

/** The trees that differ from one in a single choice. A better tree that the forest got wrong is likeliest here. */
export function neighboursOf(template: Template, picks: Picks): Picks[] {
  return template.choices.flatMap(({ id, options }) => [
    ...options.map((_, option) => picks.with(id, option)),
    ...neighboursOf(options[picks[id] as number] as Template, picks),
  ]);
}
