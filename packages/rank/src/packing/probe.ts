import { KelmaError, type Phrase } from '@kelma/core';
import { chainTree, hashText, isClausal, lower, type Pipeline, type Word } from '@kelma/core/plugin';
import { LIMITS } from '../limits.ts';
import type { SharedForest } from '../open/forest.ts';
import type { Picks } from '../open/template.ts';
import { CLOSING, OPENING } from '../search/scorer.ts';

/** What the pipeline made of one tree of the forest, up to morphology. */
export interface Run {
  readonly forms: readonly string[];
  /** For each word, a hash of its form, its phrase and its agreement features. */
  readonly keys: readonly number[];
}

/** The words of a valid tree, ordered and inflected but not yet spelt, between the ends of a sentence if it is one. */
export function runOf(pipeline: Pipeline, tree: Phrase): Run {
  const root = pipeline.syntax(lower(tree, pipeline.language));
  pipeline.agreement(root);
  pipeline.ordering(root);
  const first = chainTree(root);
  pipeline.morphology(first);
  const isSentence = isClausal(tree);
  const forms = isSentence ? [OPENING] : [];
  const keys = isSentence ? [0] : [];
  for (let word = first; word; word = word.next) {
    forms.push(word.form);
    keys.push(keyOf(word));
  }
  if (isSentence) {
    forms.push(CLOSING);
    keys.push(1);
  }
  return { forms, keys };
}

const mix = (hash: number, text: string | undefined): number =>
  Math.imul(text === undefined ? hash : hash ^ hashText(text), 0x01000193);

function keyOf(word: Word): number {
  const own = mix(hashText(word.form), word.markup?.link);
  const nominal = mix(mix(mix(mix(mix(own, word.Number), word.Gender), word.Person), word.Case), word.Definite);
  return mix(mix(mix(nominal, word.VerbForm), word.Tense), word.Mood) >> 1;
}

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
    let name = '';
    for (let id = 0; id < picks.length; id++) if (picks[id] !== 0) name += `${id}:${picks[id]} `;
    const run = this.runs.get(name) ?? runOf(this.pipeline, this.forest.tree(picks, true));
    this.runs.set(name, run);
    this.words += run.forms.length + 1;
    if (this.words > LIMITS.packingWords) {
      throw new KelmaError(
        `packing the forest takes more than ${LIMITS.packingWords} words; leave fewer choices open in one sentence`,
      );
    }
    return run;
  }
}
