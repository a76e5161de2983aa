import type { DependencyTree, Language } from '@kelma/core';
import type { ModelData } from '@kelma/core/model';
import { seededRandom, shuffled } from '../random.ts';
import { encodeModel } from './encode.ts';
import { ExampleMaker, type Examples } from './examples.ts';
import { LinearLearner } from './linear.ts';
import { learnChoice, OrderObjective } from './objectives.ts';

export interface TrainingOptions {
  /** The same seed and treebanks give the same model. */
  readonly seed?: number;
  /** Passes over the treebanks. */
  readonly epochs?: number;
  /** The most weights to keep. */
  readonly weights?: number;
  /** Told now and then how much is done, from 0 to 1. */
  readonly onProgress?: (share: number) => void;
}

/** Learns to order UD input, and to choose among variants, on top of a language's rules. See `loadModel`. */
export function trainModel(
  language: Language,
  treebank: readonly DependencyTree[],
  { seed = 1, epochs = 5, weights = 400_000, onProgress }: TrainingOptions = {},
): ModelData {
  const random = seededRandom(seed);
  const maker = new ExampleMaker(language, random);
  const learner = new LinearLearner();
  const objective = new OrderObjective(learner);
  const sentences: Examples[] = [];
  const report = (pass: number, i: number): void => {
    if (i % 100 === 0) onProgress?.((pass + i / treebank.length) / (epochs + 1));
  };
  for (const [i, tree] of treebank.entries()) {
    sentences.push(maker.examplesOf(tree));
    report(0, i);
  }
  for (let epoch = 1; epoch <= epochs; epoch++) {
    for (const [i, { orders, choices }] of shuffled(sentences, random).entries()) {
      for (const example of orders) objective.step(example);
      for (const example of choices) learnChoice(learner, example);
      report(epoch, i);
    }
  }
  return encodeModel(learner.values, weights);
}
