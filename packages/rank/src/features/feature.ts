import type { Phrase } from '@kelma/core';
import type { Word } from '@kelma/core/plugin';
import type { Wording } from '../ngrams.ts';

/** A sentence to judge as a whole. */
export interface Candidate {
  readonly text: string;
  readonly tree: Phrase;
  /** Its words from the left, each with its head, relation and features. */
  readonly words: readonly Word[];
}

/** Reranks the best sentences by something that n-grams can't see. It adds `weight` times its measure to the score. */
export interface Feature {
  /** Its key in a result's `scores`. */
  readonly name: string;
  readonly weight: number;
  measure(candidate: Candidate, wording: Wording): number;
}
