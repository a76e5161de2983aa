import { decodeTrie, type Trie, type TrieData } from './trie.ts';

/** A backoff n-gram model as an automaton. A state is the longest run of last symbols that some n-gram continues. */
export class Backoff {
  /** The state that the last `step` led to. */
  state = 0;
  private readonly trie: Trie;
  /** For each n-gram, the one without its first symbol. */
  private readonly shorter: Int32Array;

  constructor(data: TrieData) {
    this.trie = decodeTrie(data);
    const { symbol, firstChild } = this.trie;
    this.shorter = new Int32Array(data.size);
    for (let node = 1; node < data.size; node++) {
      for (let child = firstChild[node] as number; child < (firstChild[node + 1] as number); child++) {
        this.shorter[child] = this.child(this.shorter[node] as number, symbol[child] as number);
      }
    }
  }

  /** The probability of a symbol in a state. */
  step(state: number, symbol: number): number {
    const { firstChild, probability, backoff } = this.trie;
    let share = 1;
    let context = state;
    let node = this.child(context, symbol);
    while (node === 0) {
      share *= backoff[context] as number;
      context = this.shorter[context] as number;
      node = this.child(context, symbol);
    }
    share *= probability[node] as number;
    while (node !== 0 && firstChild[node] === firstChild[node + 1]) node = this.shorter[node] as number;
    this.state = node;
    return share;
  }

  /** The n-gram that continues `node` with a symbol, or 0. Every symbol is a unigram. */
  private child(node: number, symbol: number): number {
    if (node === 0) return symbol + 1;
    const { firstChild, symbol: symbols } = this.trie;
    let low = firstChild[node] as number;
    let high = firstChild[node + 1] as number;
    while (low < high) {
      const middle = (low + high) >>> 1;
      const found = symbols[middle] as number;
      if (found === symbol) return middle;
      if (found < symbol) low = middle + 1;
      else high = middle;
    }
    return 0;
  }
}
