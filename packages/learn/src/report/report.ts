import type { DependencyTree, Realiser } from '@kelma/core';
import type { Outcome } from '../scoring/evaluation.ts';
import { editDistance, Scoreboard, type Scores, tokenise } from '../scoring/scores.ts';
import type { Level } from '../scoring/scramble.ts';
import { type Cause, findSlips, type Slip } from './causes.ts';
import { renderPage } from './page.ts';

const WORST = 25;
const EXAMPLES = 3;

/** Sentences are grouped by length in steps of five words, up to here. */
const LONGEST = 50;

/** Finding causes takes time with the square of a sentence's length. A longer one is only scored. */
const MAX_ANALYSED = 500;

/** How many slips of one group there are, and a few of them. */
export interface SlipCount {
  count: number;
  readonly examples: Set<string>;
}

export interface BadSentence {
  readonly gold: DependencyTree;
  readonly output: string;
  readonly reference: string;
  readonly edits: number;
  readonly slips: readonly Slip[];
}

export interface Findings {
  readonly level: Level;
  /** By the first length of each group. */
  readonly lengths: Map<number, Scoreboard>;
  readonly causes: Map<Cause, Map<string, SlipCount>>;
  readonly worst: BadSentence[];
}

/** Sorts the errors of an `Evaluation` by cause, one outcome at a time, and writes them as one HTML page. */
export class Report {
  private readonly realiser: Realiser;
  private readonly findings: Findings;

  constructor(realiser: Realiser, level: Level) {
    this.realiser = realiser;
    this.findings = { level, lengths: new Map(), causes: new Map(), worst: [] };
  }

  /** Takes what `Evaluation.add` returned. */
  add(outcome: Outcome): void {
    const { gold, output, reference } = outcome;
    const { lengths, causes, worst } = this.findings;
    const length = Math.min(gold.words.length - 1 - ((gold.words.length - 1) % 5), LONGEST) + 1;
    lengths
      .set(length, lengths.get(length) ?? new Scoreboard())
      .get(length)
      ?.add(output, reference);
    if (output === reference || gold.words.length > MAX_ANALYSED) return;

    const slips = this.slipsOf(outcome);
    for (const { cause, group, example } of slips) {
      const groups = causes.get(cause) ?? new Map<string, SlipCount>();
      const tally = groups.get(group) ?? { count: 0, examples: new Set() };
      causes.set(cause, groups.set(group, tally));
      tally.count++;
      if (tally.examples.size < EXAMPLES) tally.examples.add(example);
    }
    const edits = editDistance(tokenise(output), tokenise(reference));
    if (edits > 0) worst.push({ gold, output, reference, edits, slips });
    worst.sort((a, b) => b.edits - a.edits).splice(WORST);
  }

  /** A page that needs no other file and runs no script. */
  toHtml(title: string, scores: Scores): string {
    return renderPage(title, scores, this.findings);
  }

  /** Realises the sentence again with each word's ID in MISC, which comes through, to see where each one went. */
  private slipsOf({ gold, input: { tree, originals } }: Outcome): Slip[] {
    const words = tree.words.map((word, i) => ({ ...word, misc: String(originals[i]?.id) }));
    const output = this.realiser.realiseToTree({ ...tree, words }, { keepOrder: this.findings.level === 'ordered' });
    return findSlips(gold, output, new Map(output.words.map((word) => [Number.parseInt(word.misc ?? '', 10), word])));
  }
}
