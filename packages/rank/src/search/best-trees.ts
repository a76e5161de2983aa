import type { Phrase } from '@kelma/core';
import type { Pipeline } from '@kelma/core/plugin';
import type { SharedForest } from '../open/forest.ts';
import type { Picks } from '../open/template.ts';
import { neighboursOf } from '../packing/checks.ts';
import { PackedForest } from '../packing/pack.ts';
import { type Derivation, derivationsOf } from './k-best.ts';
import { latticeOf } from './lattice.ts';
import type { Scorer } from './scorer.ts';
import { trellisOf } from './trellis.ts';

export interface ScoredTree {
  readonly tree: Phrase;
  readonly scores: Derivation['scores'];
}

/** The trees with the best local scores, best first, no two of which have the same words. */
export function bestTrees(forest: SharedForest, pipeline: Pipeline, scorer: Scorer, count: number): ScoredTree[] {
  const packed = new PackedForest(forest, pipeline);
  for (;;) {
    const found: Derivation[] = [];
    const trellis = trellisOf(latticeOf(packed.sequence, scorer), scorer);
    for (const derivation of derivationsOf(trellis, forest.choices.length)) if (found.push(derivation) === count) break;
    const trees = found.map(({ picks }) => picks);
    if (packed.mend([...trees, ...neighboursOf(forest.root, trees[0] as Picks)])) continue;
    return found.map(({ picks, scores }) => ({ tree: forest.tree(picks), scores }));
  }
}
