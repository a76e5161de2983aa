import { hashText } from '../characters.ts';
import { ATTRIBUTES, type Attribute } from './attributes.ts';

/** Weights by hashed feature: whole numbers in a model that ships, and fractions in training. */
export type Weights = Int8Array | Float32Array;

export const WEIGHT_BITS = 22;

/** The place of a hashed feature among the weights. */
export function weightIndex(hash: number): number {
  return Math.imul(hash ^ (hash >>> 15), 0x2c1b3c6d) >>> (32 - WEIGHT_BITS);
}

/** A template's seed, four attributes of the one word and three of the other. */
const WIDTH = 8;

/** Templates compiled to numbers, so that hashing a feature takes no branch. */
export class FeatureFamily {
  readonly size: number;
  private readonly program: Int32Array;

  constructor(name: string, templates: string) {
    const lines = templates.trim().split('\n');
    const padded = (names: string, length: number): number[] => {
      const columns = (names.match(/\w+/g) ?? []).map((attribute) => ATTRIBUTES.indexOf(attribute as Attribute));
      if (columns.includes(-1) || columns.length > length) throw new Error(`Bad feature template: ${names}`);
      return Array.from({ length }, (_, i) => columns[i] ?? 0);
    };
    this.size = lines.length;
    this.program = Int32Array.from(
      lines.flatMap((line) => {
        const [one = '', other = ''] = line.split('|');
        return [hashText(name + line.trim()), ...padded(one, 4), ...padded(other, 3)];
      }),
    );
  }

  /** The weight of feature `template` for the rows that start at `a` and `b`. */
  index(template: number, rows: Int32Array, a: number, b: number, context: number): number {
    const { program } = this;
    const at = template * WIDTH;
    return weightIndex(
      ((program[at] as number) +
        Math.imul(context, 0x7feb352d) +
        Math.imul(rows[a + (program[at + 1] as number)] as number, 0x9e3779b1) +
        Math.imul(rows[a + (program[at + 2] as number)] as number, 0x85ebca6b) +
        Math.imul(rows[a + (program[at + 3] as number)] as number, 0xc2b2ae35) +
        Math.imul(rows[a + (program[at + 4] as number)] as number, 0x27d4eb2f) +
        Math.imul(rows[b + (program[at + 5] as number)] as number, 0x165667b1) +
        Math.imul(rows[b + (program[at + 6] as number)] as number, 0xd35a2d97) +
        Math.imul(rows[b + (program[at + 7] as number)] as number, 0x846ca68b)) |
        0,
    );
  }

  score(weights: Weights, rows: Int32Array, a: number, b: number, context: number): number {
    let sum = 0;
    for (let template = 0; template < this.size; template++) {
      sum += weights[this.index(template, rows, a, b, context)] as number;
    }
    return sum;
  }
}
