import { KelmaError } from '../errors.ts';

/** Steps of a stored logarithm to one unit. */
const STEPS = 12;

/** A logarithm of a probability as a small whole number, and that number as the probability. */
export const toLog = (log: number): number => Math.max(0, Math.round(-log * STEPS));
export const fromLog = (stored: number): number => Math.exp(-stored / STEPS);

export interface TrieData {
  readonly size: number;
  /** Base 64 of LEB128 numbers: the n-grams, breadth first. */
  readonly nodes: string;
}

/** An n-gram, and those that continue it, by their last symbol. */
export interface Ngram {
  readonly logProbability: number;
  readonly logBackoff: number;
  readonly next: ReadonlyMap<number, Ngram>;
}

/** The trie in columns. Node 0 is the empty n-gram; the children of a node end where those of the next one start. */
export interface Trie {
  readonly symbol: Int32Array;
  readonly firstChild: Int32Array;
  readonly probability: Float32Array;
  readonly backoff: Float32Array;
}

export function encodeTrie(root: Ngram): TrieData {
  let bytes = '';
  function write(number: number): void {
    let rest = number;
    for (; rest > 127; rest >>>= 7) bytes += String.fromCharCode(128 | (rest & 127));
    bytes += String.fromCharCode(rest);
  }
  const queue = [root];
  for (const { next, logBackoff } of queue) {
    write(next.size);
    if (next.size > 0) write(toLog(logBackoff));
    let last = 0;
    for (const [symbol, child] of [...next].sort(([a], [b]) => a - b)) {
      write(symbol - last);
      write(toLog(child.logProbability));
      queue.push(child);
      last = symbol;
    }
  }
  return { size: queue.length, nodes: btoa(bytes) };
}

export function decodeTrie({ size, nodes }: TrieData): Trie {
  const bytes = atob(nodes);
  const probabilities = Float32Array.from({ length: 1024 }, (_, stored) => fromLog(stored));
  let position = 0;
  function read(): number {
    let number = 0;
    for (let shift = 0, byte = 128; byte > 127; shift += 7) {
      byte = bytes.charCodeAt(position++);
      number |= (byte & 127) << shift;
    }
    return number;
  }
  const symbol = new Int32Array(size);
  const firstChild = new Int32Array(size + 1).fill(size);
  const probability = new Float32Array(size);
  const backoff = new Float32Array(size).fill(1);
  let child = 1;
  for (let node = 0; node < size && child <= size; node++) {
    firstChild[node] = child;
    const end = child + read();
    if (end > child) backoff[node] = probabilities[read()] as number;
    for (let last = 0; child < end && child <= size; child++) {
      last += read();
      symbol[child] = last;
      probability[child] = probabilities[read()] as number;
    }
  }
  if (child !== size || position !== bytes.length) throw new KelmaError('the n-gram model is damaged or cut short');
  return { symbol, firstChild, probability, backoff };
}
