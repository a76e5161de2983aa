import { KelmaError } from '@kelma/core';
import type { Pipeline } from '@kelma/core/plugin';
import { LIMITS } from '../limits.ts';
import type { SharedForest } from '../open/forest.ts';
import type { Picks } from '../open/template.ts';
import { type Run, runOf } from './run.ts';

/** The words that any forest may take, and how many times more for trying each alternative once. */
const FREE_WORDS = 150_000;
const SWEEPS = 8;

/** Realises single trees of a forest, each at most once, and counts the work. */
export class Prober {
  private readonly forest: SharedForest;
  private readonly pipeline: Pipeline;
  private readonly runs = new Map<string, Run>();
  private readonly allowance: number;
  private words = 0;

  /** `results` is the number of sentences wanted, each of which is realised too. */
  constructor(forest: SharedForest, pipeline: Pipeline, results: number) {
    this.forest = forest;
    this.pipeline = pipeline;
    this.run(new Uint16Array(forest.choices.length));
    const alternatives = forest.choices.reduce((sum, { options }) => sum + options.length - 1, 0);
    if (alternatives * this.words > LIMITS.alternativesTimesWords) {
      throw new KelmaError(
        `${alternatives} alternatives times ${this.words} words is more than ${LIMITS.alternativesTimesWords}; split the sentence`,
      );
    }
    this.allowance = FREE_WORDS + SWEEPS * (alternatives + results) * this.words;
  }

  get isSpent(): boolean {
    return this.words > this.allowance;
  }

  run(picks: Picks): Run {
    const name = String.fromCharCode.apply(null, picks as unknown as number[]);
    const run = this.runs.get(name) ?? runOf(this.pipeline, this.forest.tree(picks, true));
    this.runs.set(name, run);
    this.words += Math.max(run.forms.length, picks.length >> 2, 1);
    return run;
  }
}
