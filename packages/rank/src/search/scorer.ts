import { memoise } from '@kelma/core/plugin';
import { type Cursor, NgramModel } from '../ngrams/model.ts';
import { END, tokeniser } from '../ngrams/tokens.ts';
import type { Ngrams } from '../ngrams.ts';

/** Stand among the forms of a sentence, at its ends. A bare phrase may be used anywhere, so it has neither. */
export const OPENING = '\u0002';
export const CLOSING = '\u0003';

/** Scores the forms that morphology gives with an n-gram model. */
export class Scorer {
  private readonly model: NgramModel;
  private readonly numbersOf: (form: string) => readonly number[];

  constructor({ model: data, spellings = {} }: Ngrams) {
    const model = new NgramModel(data);
    const tokenise = tokeniser(spellings);
    this.model = model;
    this.numbersOf = memoise((form) => (form === CLOSING ? [END] : tokenise(form)).map((word) => model.numberOf(word)));
  }

  advance(cursor: Cursor, form: string): void {
    if (form === OPENING) cursor.state = this.model.start;
    else for (const word of this.numbersOf(form)) this.model.advance(cursor, word);
  }

  /** The natural logarithm of the probability of the forms. */
  score(forms: readonly string[]): number {
    const cursor = { state: 0, score: 0 };
    for (const form of forms) this.advance(cursor, form);
    return cursor.score;
  }
}
