import {
  DENSE,
  embeddingKey,
  FIRST_SHARED,
  type Line,
  MAX_DEPENDENTS,
  NetworkScorer,
  outputOf,
  type Part,
  ROW,
  rowFinder,
  UNITS,
} from '@kelma/core/model';
import { IS_SPARSE } from './dropout.ts';

const SIZE = MAX_DEPENDENTS + 2;

/** A value seen less often than this gets no vector. */
const MIN_COUNT = 8;
const EMBEDDING_RATE = 0.06;
const DENSE_RATE = 0.0002;
const BATCH = 16;

/** The keys of the attribute values that are common enough to learn, in rising order. */
export function commonKeys(lines: Iterable<Line>): Int32Array {
  const counts = new Map<number, number>();
  for (const { count, rows } of lines) {
    for (let word = 0; word <= count; word++) {
      for (let attribute = 1; attribute < (word === count ? ROW : FIRST_SHARED); attribute++) {
        const key = embeddingKey(attribute, rows[word * ROW + attribute] as number);
        counts.set(key, (counts.get(key) ?? 0) + 1);
      }
    }
  }
  return Int32Array.from([...counts].flatMap(([key, count]) => (count >= MIN_COUNT ? [key] : []))).sort();
}

/** The neural scorer with backpropagation: AdaGrad for the vectors, Adam for the rest. */
export class NetworkLearner extends NetworkScorer {
  readonly keys: Int32Array;
  readonly embeddings: Float32Array;
  readonly dense: Float32Array;
  /** Scales the learning rates, from 1 down to 0. */
  pace = 1;
  private readonly random: () => number;
  private readonly history: Float32Array;
  private readonly gradient = new Float32Array(DENSE.length);
  private readonly momentum = new Float32Array(DENSE.length);
  private readonly variance = new Float32Array(DENSE.length);
  private readonly leftErrors = new Float32Array(SIZE * UNITS);
  private readonly rightErrors = new Float32Array(SIZE * UNITS);
  private readonly used = new Int32Array(SIZE * ROW);
  private count = 0;
  private lines = 0;

  constructor(keys: Int32Array, random: () => number) {
    const embeddings = Float32Array.from({ length: keys.length * UNITS }, () => (random() - 0.5) * 0.04);
    const dense = Float32Array.from({ length: DENSE.length }, () => (random() - 0.5) * 0.5);
    super({ rowOf: rowFinder(keys), embeddings, scale: 1, dense });
    this.keys = keys;
    this.embeddings = embeddings;
    this.dense = dense;
    this.random = random;
    this.history = new Float32Array(keys.length).fill(0.1);
  }

  override open(line: Line): void {
    this.count = line.count;
    this.used.fill(-1, 0, (line.count + 1) * ROW);
    super.open(line);
  }

  protected override rowOf(word: number, attribute: number, value: number): number {
    const row = this.random() < (IS_SPARSE[attribute] ? 0.4 : 0.04) ? -1 : super.rowOf(word, attribute, value);
    this.used[word * ROW + attribute] = row;
    return row;
  }

  learn(part: Part, a: number, b: number, context: number, error: number): void {
    const output = outputOf(part, context);
    if (output < 0) return;
    const { lefts, rights, dense, gradient, leftErrors, rightErrors } = this;
    const weights = DENSE.output + output * UNITS;
    for (let i = 0; i < UNITS; i++) {
      const hidden = (lefts[a * UNITS + i] as number) + (rights[b * UNITS + i] as number);
      if (hidden <= 0) continue;
      const back = error * (dense[weights + i] as number);
      add(gradient, weights + i, error * hidden);
      add(leftErrors, a * UNITS + i, back);
      add(rightErrors, b * UNITS + i, back);
    }
  }

  /** Carries the errors of the open line down to the vectors. */
  close(): void {
    const { count, words, leftErrors, rightErrors } = this;
    const total = new Float32Array(UNITS);
    for (let at = 0; at < (count + 1) * UNITS; at++) add(total, at % UNITS, leftErrors[at] as number);
    for (let i = 0; i < UNITS; i++) add(this.gradient, DENSE.bias + i, total[i] as number);
    const meanErrors = new Float32Array(UNITS);
    this.backwards(meanErrors, this.mean, total, 0, DENSE.pool);

    const errors = new Float32Array(UNITS);
    total.fill(0);
    for (let word = 0; word <= count; word++) {
      const at = word * UNITS;
      for (let i = 0; i < UNITS; i++) errors[i] = words[at + i] === 0 ? 0 : (meanErrors[i] as number) / (count + 1);
      this.backwards(errors, words, leftErrors, at, DENSE.left);
      this.backwards(errors, words, rightErrors, at, DENSE.right);
      for (let i = 0; i < UNITS; i++) add(total, i, errors[i] as number);
      this.moveVectors(word, 1, FIRST_SHARED, errors);
    }
    this.moveVectors(count, FIRST_SHARED, ROW, total);
    leftErrors.fill(0, 0, (count + 1) * UNITS);
    rightErrors.fill(0, 0, (count + 1) * UNITS);
    if (++this.lines % BATCH === 0) this.moveDense();
  }

  /** The gradient of a matrix, and the errors of its input, which starts at `at` as its output does. */
  private backwards(
    errors: Float32Array,
    input: Float32Array,
    outputErrors: Float32Array,
    at: number,
    matrix: number,
  ): void {
    const { dense, gradient } = this;
    for (let i = 0; i < UNITS; i++) {
      const value = input[at + i] as number;
      if (value === 0) continue;
      const row = matrix + i * UNITS;
      let sum = 0;
      for (let j = 0; j < UNITS; j++) {
        const error = outputErrors[at + j] as number;
        sum += error * (dense[row + j] as number);
        add(gradient, row + j, error * value);
      }
      add(errors, i, sum);
    }
  }

  private moveVectors(word: number, from: number, to: number, errors: Float32Array): void {
    const { embeddings, history } = this;
    let size = 0;
    for (const error of errors) size += (error * error) / UNITS;
    for (let attribute = from; attribute < to; attribute++) {
      const row = this.used[word * ROW + attribute] as number;
      if (row < 0) continue;
      add(history, row, size);
      const rate = (EMBEDDING_RATE * this.pace) / Math.sqrt(history[row] as number);
      for (let i = 0; i < UNITS; i++) add(embeddings, row * UNITS + i, rate * (errors[i] as number));
    }
  }

  private moveDense(): void {
    const { dense, gradient, momentum, variance } = this;
    const steps = this.lines / BATCH;
    const rate = (DENSE_RATE * this.pace * Math.sqrt(1 - 0.999 ** steps)) / (1 - 0.9 ** steps);
    for (let i = 0; i < dense.length; i++) {
      const value = gradient[i] as number;
      // The constant keeps the averages of a unit that has died out of the slow subnormal numbers.
      momentum[i] = 0.9 * (momentum[i] as number) + 0.1 * value + 1e-20;
      variance[i] = 0.999 * (variance[i] as number) + 0.001 * value * value + 1e-12;
      add(dense, i, (rate * (momentum[i] as number)) / Math.sqrt(variance[i] as number));
    }
    gradient.fill(0);
  }
}

function add(values: Float32Array, index: number, amount: number): void {
  values[index] = (values[index] as number) + amount;
}
