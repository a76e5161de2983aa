import type { Word } from '@kelma/core/plugin';

/** Of two links in UD input the shorter is the inner one, and *que* innermost: *jusqu'*en, *como* em, *para* que. */
export function linkRank({ source, lemma, base }: Word): number {
  if (!source) return 0;
  return base === 'mark' && /^(?:que|che)$/.test(lemma) ? 0 : -lemma.length;
}
