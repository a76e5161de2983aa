import { KelmaError } from '@kelma/core';
import type { Pipeline } from '@kelma/core/plugin';
import { LIMITS } from '../limits.ts';
import type { SharedForest } from '../open/forest.ts';
import type { Picks } from '../open/template.ts';
import { type Run, runOf } from './run.ts';

/** Realises single trees of a forest, each at most once, within the limit on work. */
export class Prober {
  private readonly forest: SharedForest;
  private readonly pipeline: Pipeline;
  private readonly runs = new Map<string, Run>();
  private words = 0;

  constructor(forest: SharedForest, pipeline: Pipeline) {
    this.forest = forest;
    this.pipeline = pipeline;
  }

  run(picks: Picks): Run {
    const name = String.fromCharCode.apply(null, picks as unknown as number[]);
    const run = this.runs.get(name) ?? runOf(this.pipeline, this.forest.tree(picks, true));
    this.runs.set(name, run);
    this.words += Math.max(run.forms.length, picks.length >> 2, 1);
    if (this.words > LIMITS.packingWords) {
      throw new KelmaError(
        `packing the forest takes more than ${LIMITS.packingWords} words; leave fewer choices open in one sentence`,
      );
    }
    return run;
  }
}
