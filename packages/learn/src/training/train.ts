import type { DependencyTree, Language } from '@kelma/core';
import { type ModelData, settle } from '@kelma/core/model';
import { seededRandom, shuffled } from '../random.ts';
import { encodeModel } from './encode.ts';
import { ExampleMaker, type OrderExample } from './examples.ts';
import { LinearLearner } from './linear.ts';
import { commonKeys, NetworkLearner } from './network.ts';
import { learnChoice, OrderObjective } from './objectives.ts';
import { isReachable, settledPairs } from './settled.ts';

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
  const report = (pass: number, i: number): void => {
    if (i % 100 === 0) onProgress?.((pass + i / treebank.length) / (epochs + 1));
  };
  const maker = new ExampleMaker(language, random);
  const made = treebank.map((tree, i) => {
    report(0, i);
    return maker.examplesOf(tree);
  });

  const settled = settledPairs(made.flatMap(({ orders }) => orders));
  const keys = new Set(settled);
  const isOpen = (example: OrderExample): boolean =>
    settle(example.line, (key) => keys.has(key)) && isReachable(example);
  const sentences = made.map(({ orders, choices }) => ({ orders: orders.filter(isOpen), choices }));

  // Each learns on its own, so that they make different mistakes.
  const linear = new LinearLearner(random);
  const network = new NetworkLearner(
    commonKeys(sentences.flatMap(({ orders }) => orders.map(({ line }) => line))),
    random,
  );
  const objectives = [new OrderObjective(linear), new OrderObjective(network)];
  for (let epoch = 0; epoch < epochs; epoch++) {
    for (const [i, { orders, choices }] of shuffled(sentences, random).entries()) {
      linear.pace = 1 - (epoch + i / sentences.length) / epochs;
      network.pace = linear.pace;
      for (const objective of objectives) for (const example of orders) objective.step(example);
      for (const example of choices) learnChoice(linear, example);
      report(epoch + 1, i);
    }
  }
  return encodeModel(linear.values, weights, network, settled);
}
