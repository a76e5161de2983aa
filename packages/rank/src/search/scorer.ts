import { memoise } from '@kelma/core/plugin';
import { type Cursor, NgramModel } from '../ngrams/model.ts';
import { END, START, tokeniser } from '../ngrams/tokens.ts';
import type { Ngrams } from '../ngrams.ts';

/** Stand among the forms of a sentence, at its ends. A bare phrase may be used anywhere, so it has neither. */
export const OPENING = '\u0002';
export const CLOSING = '\u0003';

/** Scores the forms that morphology gives with an n-gram model. */
export class Scorer {
  /** The model's words for a form. A mark has none. */
  readonly wordsOf: (form: string) => readonly number[];
  private readonly model: NgramModel;

  constructor({ model: data, spellings = {} }: Ngrams) {
    const model = new NgramModel(data);
    const tokenise = tokeniser(spellings);
    const tokensOf = (form: string): string[] =>
      form === OPENING ? [START] : form === CLOSING ? [END] : tokenise(form);
    this.model = model;
    this.wordsOf = memoise((form) => tokensOf(form).map((token) => model.numberOf(token)));
  }

  advance(cursor: Cursor, words: readonly number[]): void {
    for (const word of words) this.model.advance(cursor, word);
  }

  score(forms: readonly string[]): number {
    const cursor = { state: 0, score: 0 };
    for (const form of forms) this.advance(cursor, this.wordsOf(form));
    return cursor.score;
  }
}
