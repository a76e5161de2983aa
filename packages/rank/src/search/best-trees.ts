import type { Phrase } from '@kelma/core';
import type { Pipeline } from '@kelma/core/plugin';
import type { SharedForest } from '../open/forest.ts';
import type { Picks } from '../open/template.ts';
import { PackedForest } from '../packing/pack.ts';
import { scoreForest } from './graph.ts';
import { KBest, readChoices } from './k-best.ts';
import type { Scorer } from './scorer.ts';

export interface ScoredTree {
  readonly tree: Phrase;
  readonly scores: { readonly ngrams: number; readonly weights: number };
}

/** The trees with the best local scores, best first, no two of which have the same words. */
export function bestTrees(forest: SharedForest, pipeline: Pipeline, scorer: Scorer, count: number): ScoredTree[] {
  const packed = new PackedForest(forest, pipeline);
  for (;;) {
    const top = scoreForest(packed.sequence, scorer);
    const search = new KBest();
    const found: { picks: Picks; scores: ScoredTree['scores'] }[] = [];
    while (found.length < count) {
      const derivation = search.at(top, found.length);
      if (!derivation) break;
      const picks = new Int32Array(forest.choices.length);
      const weights = readChoices(derivation, picks);
      found.push({ picks, scores: { ngrams: derivation.score - weights, weights } });
    }
    if (packed.mend(found.map(({ picks }) => picks))) continue;
    return found.map(({ picks, scores }) => ({ tree: forest.tree(picks), scores }));
  }
}
