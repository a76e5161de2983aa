import type { Ngram } from '@kelma/core/model';
import { tally } from './vocabulary.ts';

class Counted implements Ngram {
  readonly next = new Map<number, Counted>();
  /** The n-gram without its first word. */
  readonly shorter: Counted | undefined;
  occurrences = 0;
  /** How many different words it follows. */
  contexts = 0;
  logProbability = 0;
  logBackoff = 0;

  constructor(shorter: Counted | undefined) {
    this.shorter = shorter;
    if (shorter) shorter.contexts++;
  }

  /** Kneser and Ney's count: of contexts, except for the longest n-grams and those that open a sentence. */
  get count(): number {
    return this.contexts || this.occurrences;
  }
}

/** The n-grams of sentences that run from `<s>` to `</s>`. Every word of the vocabulary is a unigram. */
function countNgrams(sentences: readonly (readonly number[])[], vocabularySize: number, order: number): Counted {
  const root = new Counted(undefined);
  for (let word = 0; word < vocabularySize; word++) root.next.set(word, new Counted(root));
  for (const sentence of sentences) {
    let contexts = [root];
    for (const word of sentence) {
      const ending = [root];
      for (const context of contexts) {
        const ngram = context.next.get(word) ?? new Counted(ending.at(-1));
        context.next.set(word, ngram);
        ngram.occurrences++;
        ending.push(ngram);
      }
      contexts = ending.slice(0, order);
    }
  }
  return root;
}

/** Chen and Goodman's discounts for counts of 0, 1, 2 and more. A small text gets fixed ones. */
function discountsOf(ngrams: readonly Counted[]): number[] {
  const having = tally(ngrams.map(({ count }) => count));
  const n = (count: number): number => having.get(count) ?? 0;
  const ratio = n(1) / (n(1) + 2 * n(2));
  const estimated = [1, 2, 3].map((count) => count - ((count + 1) * ratio * n(count + 1)) / n(count));
  return [0, ...(estimated.every((discount, i) => discount > 0 && discount < i + 1) ? estimated : [0.5, 1, 1.5])];
}

/**
 * Interpolated, modified Kneser-Ney smoothing. An n-gram seen fewer times than `least[n - 1]` is left out, and its
 * share goes to the shorter ones. `least` must not fall as n grows, so that what is kept has its shorter n-gram.
 */
export function kneserNey(sentences: readonly (readonly number[])[], size: number, least: readonly number[]): Ngram {
  const root = countNgrams(sentences, size, least.length);
  let contexts = [root];
  const continuations = (): Counted[] => contexts.flatMap(({ next }) => [...next.values()]);
  for (const [level, threshold] of least.entries()) {
    const discounts = discountsOf(continuations());
    const discounted = ({ count }: Counted): number => count - (discounts[Math.min(count, 3)] as number);
    for (const context of contexts) {
      let total = 0;
      let kept = 0;
      for (const [word, ngram] of context.next) {
        total += ngram.count;
        if (level > 0 && ngram.occurrences < threshold) context.next.delete(word);
        else kept += discounted(ngram);
      }
      const backoff = total === 0 ? 1 : 1 - kept / total;
      context.logBackoff = Math.log(backoff);
      for (const ngram of context.next.values()) {
        const lower = level === 0 ? 1 / size : Math.exp((ngram.shorter as Counted).logProbability);
        ngram.logProbability = Math.log(discounted(ngram) / total + backoff * lower);
      }
    }
    contexts = continuations();
  }
  return root;
}
