import { KelmaError } from '../errors.ts';
import { Backoff } from './backoff.ts';
import { type Spellings, START, shapesOf, UNKNOWN } from './tokens.ts';
import { fromLog, type TrieData } from './trie.ts';

export const NGRAM_FORMAT = 1;

/** A trained n-gram model, as plain JSON. */
export interface NgramData {
  readonly format: number;
  /** The words, and the shapes that stand for unknown ones, with spaces between. A word's place is its number. */
  readonly words: string;
  /** For each shape, how many different words share its probability. */
  readonly shapeSizes: Readonly<Record<string, number>>;
  /** Base 64, two bytes a word: its class, and the logarithm of its share in that class. */
  readonly classes: string;
  readonly wordNgrams: TrieData;
  readonly classNgrams: TrieData;
  /** The weight of the classes in the mixture, from 0 to 1. */
  readonly classWeight: number;
  /** Added for each word, since a model from little text likes the shorter sentence too much. */
  readonly wordBonus: number;
}

/** A language's n-grams, and the spellings by which their words were counted. */
export interface WordNgrams {
  readonly model: NgramData;
  readonly spellings?: Spellings;
}

/** Where a sentence has got to: its score so far, and as much of its end as the model can use, at first 0. */
export interface Cursor {
  state: number;
  score: number;
}

/** Mixes n-grams of words with n-grams of word classes, which know that *meaty bones* goes like *old houses*. */
export class NgramModel {
  private readonly start: number;
  private readonly data: NgramData;
  private readonly numbers: ReadonlyMap<string, number>;
  private readonly ofWords: Backoff;
  private readonly ofClasses: Backoff;
  private readonly classOf: Uint8Array;
  private readonly shareOfClass: Float32Array;
  private readonly shareOfShape: Float32Array;

  constructor(data: NgramData) {
    if (data.format !== NGRAM_FORMAT) {
      throw new KelmaError(`the n-gram model has format ${data.format}, and this release reads format ${NGRAM_FORMAT}`);
    }
    const words = data.words.split(' ');
    const bytes = atob(data.classes);
    if (bytes.length !== 2 * words.length) throw new KelmaError('the n-gram model is damaged or cut short');
    this.data = data;
    this.numbers = new Map(words.map((word, number) => [word, number]));
    this.ofWords = new Backoff(data.wordNgrams);
    this.ofClasses = new Backoff(data.classNgrams);
    this.classOf = Uint8Array.from(words, (_, word) => bytes.charCodeAt(2 * word));
    this.shareOfClass = Float32Array.from(words, (_, word) => fromLog(bytes.charCodeAt(2 * word + 1)));
    this.shareOfShape = new Float32Array(words.length).fill(1);
    for (const [shape, size] of Object.entries(data.shapeSizes)) this.shareOfShape[this.numberOf(shape)] = 1 / size;
    this.start = this.numberOf(START);
  }

  /** The number of a word, or of its shape. */
  numberOf(word: string): number {
    const { numbers } = this;
    const own = numbers.get(word.toLowerCase());
    return own ?? (numbers.get(shapesOf(word).find((shape) => numbers.has(shape)) ?? UNKNOWN) as number);
  }

  /** Moves a cursor over one word. */
  advance(cursor: Cursor, word: number): void {
    const { ofWords, ofClasses } = this;
    const { classWeight, classNgrams, wordBonus } = this.data;
    const wordState = Math.floor(cursor.state / classNgrams.size);
    const byWords = ofWords.step(wordState, word);
    const byClasses = ofClasses.step(cursor.state - wordState * classNgrams.size, this.classOf[word] as number);
    const mixed = (1 - classWeight) * byWords + classWeight * byClasses * (this.shareOfClass[word] as number);
    if (word !== this.start) cursor.score += wordBonus + Math.log(mixed * (this.shareOfShape[word] as number));
    cursor.state = ofWords.state * classNgrams.size + ofClasses.state;
  }
}
