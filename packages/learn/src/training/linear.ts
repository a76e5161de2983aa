import { type Line, LinearScorer, type Part, ROW, WEIGHT_BITS, weightIndex } from '@kelma/core/model';
import { IS_SPARSE } from './dropout.ts';

const RATE = 0.06;
const DROPOUT = 0.3;

/** Stands for an attribute that is hidden. */
const UNKNOWN = 0x5bd1e995;

/** The linear scorer, with weights that AdaGrad moves. */
export class LinearLearner extends LinearScorer {
  readonly values: Float32Array;
  /** Scales the learning rate, from 1 down to 0. */
  pace = 1;
  private readonly random: () => number;
  /** Squared gradients. They start above 0, so that a feature seen once gets a weight only if it was needed. */
  private readonly history = new Float32Array(2 ** WEIGHT_BITS).fill(0.6);

  constructor(random: () => number) {
    const values = new Float32Array(2 ** WEIGHT_BITS);
    super(values, 1);
    this.values = values;
    this.random = random;
  }

  override open({ rows }: Line): void {
    this.rows = rows.map((value, i) => (IS_SPARSE[i % ROW] && this.random() < DROPOUT ? UNKNOWN : value));
  }

  /** Moves the score of a part of the open line up, or down. */
  learn(part: Part, a: number, b: number, context: number, gradient: number): void {
    const count = this.hash(part, a, b, context);
    for (let i = 0; i < count; i++) this.move(weightIndex(this.hashes[i] as number), gradient);
  }

  move(index: number, gradient: number): void {
    const history = (this.history[index] as number) + gradient * gradient;
    this.history[index] = history;
    this.values[index] = (this.values[index] as number) + (RATE * this.pace * gradient) / Math.sqrt(history);
  }
}
