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

export function describeAdverb(adverb: Word, { adverbs }: LexiconDifferences): void {
  adverb.Class ??= adverbs?.get(adverb.lemma.replace('’', "'"));
}
