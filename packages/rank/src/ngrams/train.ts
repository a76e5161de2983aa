import { KelmaError } from '@kelma/core';
import { END, encodeTrie, NGRAM_FORMAT, START, tokeniser, toLog } from '@kelma/core/model';
import type { Ngrams } from '../ngrams.ts';
import { cluster } from './clusters.ts';
import { kneserNey } from './kneser-ney.ts';
import { tally, vocabularyOf } from './vocabulary.ts';

export interface TrainingOptions {
  /**
   * How often a word, a pair, a triple … must be seen to be kept. Its length is the model's order.
   * By default `[3, 2, 2]`; `[2, 1, 2]` under 100,000 words, and `[1, 1, 1]` under 10,000.
   */
  readonly leastCounts?: readonly number[];
}

const usualCounts = (words: number): number[] => (words < 10_000 ? [1, 1, 1] : words < 100_000 ? [2, 1, 2] : [3, 2, 2]);

const CLASS_COUNTS = [1, 1, 2];

// Both were chosen on a tenth of the English training text.
const CLASS_WEIGHT = 0.5;
const WORD_BONUS = 0.5;

/** `<s>` and `</s>`, which are the first words of a vocabulary, have a class each. */
const ENDS = 2;

/** More text fills more classes. A class's number is one byte. */
const classesFor = (words: number): number => Math.min(200, ENDS + Math.ceil(Math.sqrt(words) / 4));

/**
 * Trains a model on your own text: a list of sentences, or a string with one a line. `base` is the language's own
 * entry point, whose model the result replaces. The result is plain JSON.
 */
export function trainNgrams(
  text: string | Iterable<string>,
  base: Omit<Ngrams, 'model'> = {},
  options: TrainingOptions = {},
): Ngrams {
  const tokenise = tokeniser(base.spellings ?? {});
  const lines = typeof text === 'string' ? text.split(/[\r\n]+/) : [...text];
  const sentences = lines.map(tokenise).filter((words) => words.length > 0);
  const tokens = sentences.flat();
  if (tokens.length === 0) throw new KelmaError('the text has no words to learn from');
  const { leastCounts = usualCounts(tokens.length) } = options;
  const isUsable = (least: number, i: number): boolean => least >= (i > 1 ? (leastCounts[i - 1] as number) : 1);
  if (leastCounts.length === 0 || !leastCounts.every(isUsable)) {
    throw new KelmaError('each count is 1 or more and, after the second, no less than the one before', {
      path: 'leastCounts',
    });
  }
  const { words, shapeSizes, numberOf } = vocabularyOf(tokens, leastCounts[0] as number);
  const numbered = sentences.map((sentence) => [START, ...sentence, END].map(numberOf));
  const classCount = classesFor(tokens.length);
  const classOf = cluster(numbered, words.length, classCount, ENDS);
  const classed = numbered.map((sentence) => sentence.map((word) => classOf[word] as number));
  const model = {
    format: NGRAM_FORMAT,
    words: words.join(' '),
    shapeSizes,
    classes: encodeClasses(classOf, tally(numbered.flat())),
    wordNgrams: encodeTrie(kneserNey(numbered, words.length, leastCounts)),
    classNgrams: encodeTrie(kneserNey(classed, classCount, CLASS_COUNTS.slice(0, leastCounts.length))),
    classWeight: CLASS_WEIGHT,
    wordBonus: WORD_BONUS,
  };
  return { ...base, model };
}

function encodeClasses(classOf: Uint8Array, counts: ReadonlyMap<number, number>): string {
  // A shape that no word had is counted once.
  const countOf = (word: number): number => counts.get(word) ?? 1;
  const totals = new Map<number, number>();
  for (const [word, own] of classOf.entries()) totals.set(own, (totals.get(own) ?? 0) + countOf(word));
  const shareOf = (word: number, own: number): number => toLog(Math.log(countOf(word) / (totals.get(own) as number)));
  return btoa(Array.from(classOf, (own, word) => String.fromCharCode(own, Math.min(255, shareOf(word, own)))).join(''));
}
