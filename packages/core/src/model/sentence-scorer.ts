import type { Language } from '../language.ts';
import { memoise } from '../lexicon/memoise.ts';
import { formOf } from '../morphology/stage.ts';
import { NgramModel, type WordNgrams } from '../ngrams/model.ts';
import { END, START, tokeniser } from '../ngrams/tokens.ts';
import { edgeOf } from '../punctuation/gaps.ts';
import type { Word } from '../tree/word.ts';

/** How many words on each side of a seam count. The n-grams inside a phrase are the same wherever it stands. */
const CONTEXT = 2;

/** How far past marks and unsaid words that context is looked for. */
const REACH = 8;

/** The log-probability of the sentence with a head's line in another order, less a part that all orders share. */
export type LineScorer = (head: Word, orders: readonly (readonly Word[])[]) => number[];

function listInOrder(head: Word, words: Word[]): Word[] {
  for (const word of head.line ?? [head]) {
    if (word === head) word.position = words.push(word) - 1;
    else listInOrder(word, words);
  }
  return words;
}

/** Scores whole sentences by n-grams of their inflected words, which see across the edges of a head's line. */
export class SentenceScorer {
  private readonly ngrams: NgramModel;
  private readonly tokensIn: (form: string) => readonly number[];

  constructor({ model, spellings = {} }: WordNgrams) {
    const split = tokeniser(spellings);
    this.ngrams = new NgramModel(model);
    this.tokensIn = memoise((form) => split(form).map((token) => this.ngrams.numberOf(token)));
  }

  /** Takes a sentence in its present order, against which each change of one line is then scored. */
  open(root: Word, language: Language): LineScorer {
    const { ngrams } = this;
    const words = listInOrder(root, []);
    const inflected: (readonly number[])[] = new Array(words.length);

    const tokensAt = (place: number): readonly number[] => {
      const word = words[place];
      if (!word) return [ngrams.numberOf(place < 0 ? START : END)];
      if (word.silent || word.upos === 'PUNCT') return [];
      inflected[place] ??= this.tokensIn(word.form || formOf(word, language, undefined));
      return inflected[place];
    };

    /** The tokens nearest to one place on the way to another, from left to right. */
    function near(from: number, to: number): number[] {
      let tokens: number[] = [];
      for (let step = 0; step <= Math.min(REACH, Math.abs(to - from)) && tokens.length < CONTEXT; step++) {
        tokens = to < from ? [...tokensAt(from - step), ...tokens] : [...tokens, ...tokensAt(from + step)];
      }
      return tokens;
    }

    function endsOf(phrase: Word): readonly number[] {
      const [first, last] = [edgeOf(phrase, 0).position, edgeOf(phrase, -1).position];
      const middle = (first + last) >> 1;
      return first === last ? tokensAt(first) : [...near(first, middle), ...near(last, middle + 1)];
    }

    return (head, orders) => {
      const line = orders[0] ?? [];
      const parts = line.map((word) => (word === head ? tokensAt(word.position) : endsOf(word)));
      const before = near(edgeOf(head, 0).position - 1, -1);
      const after = near(edgeOf(head, -1).position + 1, words.length);
      return orders.map((order) => {
        const cursor = { state: 0, score: 0 };
        for (const tokens of [before, ...order.map((word) => parts[line.indexOf(word)] ?? []), after]) {
          for (const token of tokens) ngrams.advance(cursor, token);
        }
        return cursor.score;
      });
    };
  }
}
