import type { Gender, GrammaticalNumber, NounPhrase } from '@kelma/core';
import { toText } from '@kelma/core/plugin';
import type { Excerpt, Grammar } from '../grammar.ts';
import { comparable } from '../spelling.ts';

// A translator's words are never parsed. Phrase trees are realised with a sample noun until one gives those words.

/** Made-up words that no lexicon has: one starts with a consonant and one with a vowel, for *le* and *l'*. */
export const SAMPLE_HEADS = ['kolb', 'olba'] as const;

/** For a word that a tree needs, but that is never said. */
export const STAND_IN: string = SAMPLE_HEADS[0];

export const GENDERS: readonly Gender[] = ['masculine', 'feminine', 'neuter'];
export const NUMBERS: readonly GrammaticalNumber[] = ['singular', 'plural'];

export function sampleNoun(number: GrammaticalNumber, gender: Gender = 'masculine'): NounPhrase {
  return { type: 'np', head: SAMPLE_HEADS[0], det: 'definite', gender, number };
}

export function textOf(grammar: Grammar, excerpt: Excerpt): string {
  return comparable(toText(grammar.pipeline.orthography(grammar.inflect(excerpt)[0], false)));
}

/** Readings by the text that they give. It realises no more of them than it needs to, and each only once. */
export class Readings<Reading> {
  private readonly known = new Map<string, Reading>();
  private readonly pending: Iterator<readonly [string, Reading]>;

  constructor(readings: Iterator<readonly [string, Reading]>) {
    this.pending = readings;
  }

  /** The first reading that gives a text. */
  find(text: string): Reading | undefined {
    while (!this.known.has(text)) {
      const { done, value } = this.pending.next();
      if (done) break;
      if (!this.known.has(value[0])) this.known.set(...value);
    }
    return this.known.get(text);
  }
}
