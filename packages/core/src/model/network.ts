import { FIRST_SHARED, type Line, MAX_DEPENDENTS, ROW } from './attributes.ts';
import { mix } from './hashes.ts';
import { Part, type Scorer } from './scorer.ts';

/** The units in each layer. */
export const UNITS = 48;

/** A pair of words gets four scores: order, late order, and a seam on each side of the head. */
const OUTPUTS = 4;

const SIZE = MAX_DEPENDENTS + 2;

/** Where each matrix starts among a network's dense weights. */
export const DENSE: Readonly<Record<'left' | 'right' | 'pool' | 'bias' | 'output' | 'length', number>> = {
  left: 0,
  right: UNITS * UNITS,
  pool: 2 * UNITS * UNITS,
  bias: 3 * UNITS * UNITS,
  output: 3 * UNITS * UNITS + UNITS,
  length: 3 * UNITS * UNITS + UNITS + OUTPUTS * UNITS,
};

export interface Network {
  /** The vector of an attribute's value, by `embeddingKey`; -1 for one too rare to have a vector. */
  rowOf(key: number): number;
  readonly embeddings: Int8Array | Float32Array;
  /** What one unit of an embedding is worth. */
  readonly scale: number;
  readonly dense: Float32Array;
}

export function embeddingKey(attribute: number, value: number): number {
  return mix(value, attribute) >> 2;
}

export function outputOf(part: Part, context: number): number {
  if (part === Part.side || part === Part.pair) return 0;
  if (part === Part.latePair) return 1;
  return part === Part.sidedSeam ? 2 + context : -1;
}

/**
 * A small neural scorer. A word is the sum of its attributes' vectors; a pair is scored from both words and the mean of
 * all in the line. It generalises across attributes where the linear scorer needs a template for each combination.
 */
export class NetworkScorer implements Scorer {
  protected readonly network: Network;
  protected readonly words: Float32Array = new Float32Array(SIZE * UNITS);
  protected readonly mean: Float32Array = new Float32Array(UNITS);
  protected readonly lefts: Float32Array = new Float32Array(SIZE * UNITS);
  protected readonly rights: Float32Array = new Float32Array(SIZE * UNITS);
  private readonly context = new Float32Array(UNITS);
  /** Where the rows that are being summed start, and what each is multiplied by. */
  private readonly starts = new Int32Array(UNITS);
  private readonly factors = new Float32Array(UNITS);

  constructor(network: Network) {
    this.network = network;
  }

  open({ count, rows }: Line): void {
    const { words, mean, lefts, rights, context } = this;
    const { dense, scale } = this.network;
    context.fill(0);
    this.embed(context, 0, rows, count, FIRST_SHARED, ROW);
    mean.fill(0);
    for (let word = 0; word <= count; word++) {
      const at = word * UNITS;
      words.set(context, at);
      this.embed(words, at, rows, word, 1, word === count ? 2 : FIRST_SHARED);
      for (let i = 0; i < UNITS; i++) {
        const value = Math.max(0, scale * (words[at + i] as number));
        words[at + i] = value;
        mean[i] = (mean[i] as number) + value / (count + 1);
      }
    }
    for (let i = 0; i < UNITS; i++) context[i] = dense[DENSE.bias + i] as number;
    this.multiply(context, 0, mean, 0, DENSE.pool);
    rights.fill(0, 0, (count + 1) * UNITS);
    for (let at = 0; at <= count * UNITS; at += UNITS) {
      lefts.set(context, at);
      this.multiply(lefts, at, words, at, DENSE.left);
      this.multiply(rights, at, words, at, DENSE.right);
    }
  }

  score(part: Part, a: number, b: number, context: number): number {
    const output = outputOf(part, context);
    if (output < 0) return 0;
    const { lefts, rights } = this;
    const { dense } = this.network;
    const weights = DENSE.output + output * UNITS;
    let sum = 0;
    for (let i = 0; i < UNITS; i++) {
      const hidden = (lefts[a * UNITS + i] as number) + (rights[b * UNITS + i] as number);
      // max(0, hidden), without a branch that can't be predicted.
      sum += (hidden + Math.abs(hidden)) * (dense[weights + i] as number);
    }
    return sum / 2;
  }

  protected rowOf(_word: number, attribute: number, value: number): number {
    return this.network.rowOf(embeddingKey(attribute, value));
  }

  private embed(sum: Float32Array, at: number, rows: Int32Array, word: number, from: number, to: number): void {
    let count = 0;
    for (let attribute = from; attribute < to; attribute++) {
      const row = this.rowOf(word, attribute, rows[word * ROW + attribute] as number);
      if (row >= 0) this.starts[count++] = row * UNITS;
    }
    const { embeddings } = this.network;
    const { starts } = this;
    for (let unit = 0; unit < UNITS; unit += 8) {
      // biome-ignore format: eight sums that stay in registers
      let a = 0, b = 0, c = 0, d = 0, e = 0, f = 0, g = 0, h = 0;
      for (let i = 0; i < count; i++) {
        const start = (starts[i] as number) + unit;
        a += embeddings[start] as number;
        b += embeddings[start + 1] as number;
        c += embeddings[start + 2] as number;
        d += embeddings[start + 3] as number;
        e += embeddings[start + 4] as number;
        f += embeddings[start + 5] as number;
        g += embeddings[start + 6] as number;
        h += embeddings[start + 7] as number;
      }
      addEight(sum, at + unit, a, b, c, d, e, f, g, h);
    }
  }

  /** Adds a vector times a matrix to `sum`. Most of the vector is 0, and is passed over. */
  private multiply(sum: Float32Array, at: number, vector: Float32Array, from: number, matrix: number): void {
    const { dense } = this.network;
    const { starts, factors } = this;
    let count = 0;
    for (let i = 0; i < UNITS; i++) {
      starts[count] = matrix + i * UNITS;
      factors[count] = vector[from + i] as number;
      count += Number(vector[from + i] !== 0);
    }
    for (let unit = 0; unit < UNITS; unit += 8) {
      // biome-ignore format: eight sums that stay in registers
      let a = 0, b = 0, c = 0, d = 0, e = 0, f = 0, g = 0, h = 0;
      for (let i = 0; i < count; i++) {
        const start = (starts[i] as number) + unit;
        const factor = factors[i] as number;
        a += factor * (dense[start] as number);
        b += factor * (dense[start + 1] as number);
        c += factor * (dense[start + 2] as number);
        d += factor * (dense[start + 3] as number);
        e += factor * (dense[start + 4] as number);
        f += factor * (dense[start + 5] as number);
        g += factor * (dense[start + 6] as number);
        h += factor * (dense[start + 7] as number);
      }
      addEight(sum, at + unit, a, b, c, d, e, f, g, h);
    }
  }
}

// biome-ignore format: a table
function addEight(
  sum: Float32Array, at: number, a: number, b: number, c: number, d: number, e: number, f: number, g: number, h: number,
): void {
  sum[at] = (sum[at] as number) + a;
  sum[at + 1] = (sum[at + 1] as number) + b;
  sum[at + 2] = (sum[at + 2] as number) + c;
  sum[at + 3] = (sum[at + 3] as number) + d;
  sum[at + 4] = (sum[at + 4] as number) + e;
  sum[at + 5] = (sum[at + 5] as number) + f;
  sum[at + 6] = (sum[at + 6] as number) + g;
  sum[at + 7] = (sum[at + 7] as number) + h;
}
