import type { Word } from '@kelma/core/plugin';
import type { LexiconDifferences } from './differences.ts';

/** What an adverb does, which decides where it stands. One with no class is of manner. */
export type AdverbClass =
  /** *Cependant*: opens the clause. */
  | 'linking'
  /** *Probablement*. */
  | 'sentence'
  /** *Pas*, *jamais*. */
  | 'negative'
  /** *Souvent*, *déjà*. */
  | 'frequency'
  /** *Très*, *bien*. */
  | 'degree'
  /** *Même*, *seulement*: stands before a whole phrase. */
  | 'focus'
  | 'time'
  | 'place';

export function describeAdverb(adverb: Word, { adverbs, lateAdverbs }: LexiconDifferences): void {
  const { lemma, head, source } = adverb;
  adverb.Class ??= adverbs?.get(lemma.replace('’', "'"));
  if (!source && (head?.upos === 'ADJ' || head?.upos === 'ADV') && lateAdverbs?.has(lemma)) adverb.place ??= 'after';
}
