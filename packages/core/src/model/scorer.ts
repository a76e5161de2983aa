import { ATTRIBUTES, type Line, ROW } from './attributes.ts';
import { FeatureFamily, type Weights } from './features.ts';
import * as templates from './templates.ts';

/**
 * The parts of an order's score. `a` and `b` are words of the line, `a` first; in a seam, either may be the edge.
 * - `side`: the dependent `a` is before the head `b`.
 * - `pair`, `latePair`: two dependents; two that both follow the head.
 * - `seam`, `sidedSeam`: neighbours; with 1 as the context once the head is placed.
 * - `triple`: neighbours, with the word before them as the context.
 */
export const Part = { side: 0, pair: 1, latePair: 2, seam: 3, sidedSeam: 4, triple: 5 } as const;

export type Part = (typeof Part)[keyof typeof Part];

export interface Scorer {
  /** Called before the parts of each line. */
  open(line: Line): void;
  score(part: Part, a: number, b: number, context: number): number;
}

export const FAMILIES: readonly FeatureFamily[] = [
  new FeatureFamily('side', templates.SIDE),
  new FeatureFamily('pair', templates.PAIR),
  new FeatureFamily('latePair', templates.LATE_PAIR),
  new FeatureFamily('seam', templates.SEAM),
  new FeatureFamily('sidedSeam', templates.SIDED_SEAM),
  new FeatureFamily('triple', templates.TRIPLE),
];

const BASE = ATTRIBUTES.indexOf('base');

/** The context of a part as features see it: for a triple, the relation of the word, not its place. */
export function contextOf(part: Part, rows: Int32Array, context: number): number {
  return part === Part.triple ? (rows[context * ROW + BASE] as number) : context;
}

/** Sums the weights of hashed features. */
export class LinearScorer implements Scorer {
  protected rows: Int32Array = new Int32Array();
  private readonly weights: Weights;
  private readonly scale: number;

  constructor(weights: Weights, scale: number) {
    this.weights = weights;
    this.scale = scale;
  }

  open(line: Line): void {
    this.rows = line.rows;
  }

  score(part: Part, a: number, b: number, context: number): number {
    const { rows } = this;
    const family = FAMILIES[part] as FeatureFamily;
    return this.scale * family.score(this.weights, rows, a * ROW, b * ROW, contextOf(part, rows, context));
  }
}
