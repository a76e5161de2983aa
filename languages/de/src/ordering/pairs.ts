import type { SlotDeclaration, Word } from '@kelma/core/plugin';
import { DRAWING_NEGATION, UNDER_NEGATION } from '../lexicon/adverbs.ts';
import { isFixedPair } from '../lexicon/pairs.ts';
import { PAIRED } from '../marks.ts';

/** *Nicht sofort*, *nicht gern*; but *immer noch nicht*. A phrase tree's negation is placed by `syntax/negation.ts`. */
function denies(first: Word, { lemma, source, size, head }: Word): boolean {
  if (first.lemma !== 'nicht' || !source || size > 1) return false;
  return (UNDER_NEGATION.has(lemma) || DRAWING_NEGATION.has(lemma)) && head?.all('advmod').length === 2;
}

const precedes = (first: Word, second: Word): boolean => isFixedPair(first, second) || denies(first, second);

/** Marks the adverbs of a word that make a fixed pair with one another. */
export function pairAdverbs(head: Word): void {
  const adverbs = head.all('advmod').slice(0, 12);
  for (const first of adverbs) {
    for (const second of adverbs) {
      if (first.place || second.place || !precedes(first, second)) continue;
      first.mark(PAIRED);
      second.mark(PAIRED);
    }
  }
}

// *Nicht nur* Hunde bellen; sie kommt *immer wieder*.
export const fixedPair: SlotDeclaration = {
  holds: { rel: 'advmod', is: PAIRED, place: null },
  compare: (a, b) => Number(precedes(b, a)) - Number(precedes(a, b)),
  priority: 2,
};
