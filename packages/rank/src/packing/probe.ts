import { KelmaError } from '@kelma/core';
import type { Pipeline } from '@kelma/core/plugin';
import { LIMITS } from '../limits.ts';
import type { SharedForest } from '../open/forest.ts';
import type { Picks } from '../open/template.ts';
import { formsOf, type Run, runOf } from './run.ts';

/** The words that any forest may take, and how many times more for trying each alternative once. */
const FREE_WORDS = 150_000;
const SWEEPS = 8;

/** Realises single trees of a forest, remembers them, and counts the work. */
export class Prober {
  private readonly forest: SharedForest;
  private readonly pipeline: Pipeline;
  private readonly runs = new Map<string, Run>();
  private readonly forms = new Map<string, readonly string[]>();
  private readonly allowance: number;
  private words = 0;

  /** `results` is the number of sentences wanted, each of which is realised too. */
  constructor(forest: SharedForest, pipeline: Pipeline, results: number) {
    this.forest = forest;
    this.pipeline = pipeline;
    this.formsOf(new Uint16Array(forest.choices.length));
    const alternatives = forest.choices.reduce((sum, { options }) => sum + options.length - 1, 0);
    if (alternatives * this.words > LIMITS.alternativesTimesWords) {
      throw new KelmaError(
        `${alternatives} alternatives times ${this.words} words is more than ${LIMITS.alternativesTimesWords}; split the sentence`,
      );
    }
    this.allowance = FREE_WORDS + SWEEPS * (alternatives + results) * this.words;
  }

  get isOverBudget(): boolean {
    return this.words > this.allowance;
  }

  /** The words of a tree, with all that packing needs to know of them. */
  run(picks: Picks): Run {
    const name = nameOf(picks);
    let run = this.runs.get(name);
    if (!run) {
      run = runOf(this.pipeline, this.forest.tree(picks, true));
      this.runs.set(name, run);
    }
    this.charge(picks, run.forms);
    return run;
  }

  /** The forms alone, which cost less. */
  formsOf(picks: Picks): readonly string[] {
    const name = nameOf(picks);
    let forms = this.runs.get(name)?.forms ?? this.forms.get(name);
    if (!forms) {
      forms = formsOf(this.pipeline, this.forest.tree(picks));
      this.forms.set(name, forms);
    }
    this.charge(picks, forms);
    return forms;
  }

  private charge(picks: Picks, forms: readonly string[]): void {
    this.words += Math.max(forms.length, picks.length >> 2, 1);
  }
}

const nameOf = (picks: Picks): string => String.fromCharCode.apply(null, picks as unknown as number[]);
