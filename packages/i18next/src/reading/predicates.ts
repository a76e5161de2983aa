import type { AdjectivePhrase, Phrase } from '@kelma/core';
import type { Grammar } from '../grammar.ts';
import { guessesFor } from './adjectives.ts';
import { type Agreeing, firstGiving } from './agreeing.ts';
import { STAND_IN } from './samples.ts';
import { readCopula, saidOf } from './verbs.ts';

/** An adjective or participle, after a copula or alone: *a été supprimé*, *déjà prêt*. */
export function readPredicate(grammar: Grammar, text: string, notes: readonly string[]): Agreeing | undefined {
  const words = text.split(' ');
  const word = words.pop() as string;
  const start = words.findLastIndex((each) => !grammar.isAdverb(each)) + 1;
  // A note that explains nothing is a slip, so the word is not read without it.
  const guesses = (at: number): AdjectivePhrase[] =>
    guessesFor({ word, adverbs: words.slice(at) }, [...notes, ...grammar.adjectives]).filter(
      ({ head }) => notes.length === 0 || notes.includes(head),
    );
  const alone = (complement: Phrase): Agreeing => ({
    kind: 'adjective',
    excerpt: (subject) => ({
      phrase: { type: 'clause', subject, verb: grammar.copulas[0] ?? STAND_IN, complement },
      only: ['xcomp'],
    }),
  });
  // The *not* of *is not ready* belongs to the verb.
  for (let at = words.length; at >= start; at--) {
    if (at === 0) return firstGiving(grammar, text, guesses(at).map(alone));
    const copula = readCopula(grammar, words.slice(0, at).join(' '));
    if (!copula) continue;
    const clauses = guesses(at).map((complement) => saidOf({ ...copula, complement }));
    return firstGiving(grammar, text, clauses);
  }
  return undefined;
}
