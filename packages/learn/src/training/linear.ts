import { contextOf, FAMILIES, type FeatureFamily, LinearScorer, type Part, ROW, WEIGHT_BITS } from '@kelma/core/model';

const RATE = Number(process.env.RATE ?? 0.05);

/** The linear scorer, with weights that AdaGrad moves. */
export class LinearLearner extends LinearScorer {
  readonly values: Float32Array;
  /** Squared gradients. They start above 0, so that a feature seen once gets a weight only if it was needed. */
  private readonly history = new Float32Array(2 ** WEIGHT_BITS).fill(Number(process.env.H0 ?? 0.3));

  constructor() {
    const values = new Float32Array(2 ** WEIGHT_BITS);
    super(values, 1);
    this.values = values;
  }

  /** Moves the score of a part of the open line up, or down. */
  learn(part: Part, a: number, b: number, context: number, gradient: number): void {
    const { rows } = this;
    const family = FAMILIES[part] as FeatureFamily;
    const seen = contextOf(part, rows, context);
    for (let template = 0; template < family.size; template++) {
      this.move(family.index(template, rows, a * ROW, b * ROW, seen), gradient);
    }
  }

  move(index: number, gradient: number): void {
    const history = (this.history[index] as number) + gradient * gradient;
    this.history[index] = history;
    this.values[index] = (this.values[index] as number) + (RATE * gradient) / Math.sqrt(history);
  }
}
