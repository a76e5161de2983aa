import { END, NgramModel, START, tokeniser } from '@kelma/core/model';
import { memoise } from '@kelma/core/plugin';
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

  /** The state before any word. It and those after it remember their steps, for the length of one search. */
  start(): State {
    return new State(this.model, 0, new Map());
  }

  score(forms: readonly string[], start: State = this.start()): number {
    let state = start;
    let score = 0;
    for (const form of forms) {
      for (const word of this.wordsOf(form)) {
        const step = state.step(word);
        state = step.state;
        score += step.score;
      }
    }
    return score;
  }
}

interface Step {
  readonly state: State;
  readonly score: number;
}

/** As much of the end of a sentence as the model can use. The sentences of a forest take the same steps many times. */
export class State {
  /** Counted from 0, in the order that the search met them. */
  readonly id: number;
  private readonly model: NgramModel;
  private readonly context: number;
  private readonly all: Map<number, State>;
  private readonly steps = new Map<number, Step>();

  constructor(model: NgramModel, context: number, all: Map<number, State>) {
    this.id = all.size;
    this.model = model;
    this.context = context;
    this.all = all.set(context, this);
  }

  step(word: number): Step {
    let step = this.steps.get(word);
    if (!step) {
      const cursor = { state: this.context, score: 0 };
      this.model.advance(cursor, word);
      step = {
        state: this.all.get(cursor.state) ?? new State(this.model, cursor.state, this.all),
        score: cursor.score,
      };
      this.steps.set(word, step);
    }
    return step;
  }
}
