import { type AdjectivePhrase, adj, coord, text } from '@kelma/core';
import { show } from '@kelma/core/plugin';
import { type Grammar, perGrammar } from '../grammar.ts';
import { type Group, groupError } from '../syntax/tokens.ts';
import { textOf } from './samples.ts';

/** An adjective as a translator wrote it, with the adverbs before it: *non lus*. */
export interface WrittenAdjective {
  readonly word: string;
  readonly adverbs: readonly string[];
}

const conjunctions = perGrammar((grammar) =>
  (['and', 'or'] as const).map((conjunction) =>
    textOf(grammar, { phrase: coord([text('0'), text('0')], { conjunction }) }).replace(/^0 | 0$/g, ''),
  ),
);

/** Gives each adjective among some words its adverbs. Throws a `KelmaError` for a word that can be neither. */
export function adjectivesIn(grammar: Grammar, words: readonly string[], group: Group): WrittenAdjective[] {
  const adjectives: WrittenAdjective[] = [];
  let adverbs: string[] = [];
  for (const [i, word] of words.entries()) {
    if (grammar.prepositions.has(word) || conjunctions(grammar).includes(word)) {
      throw groupError(group, `${show(word)} is no adjective: close the brackets before it, or open them after it`);
    }
    if (!/^[\p{L}\p{M}\d'-]+$/u.test(word)) {
      throw groupError(group, `${show(word)} is no word: marks belong outside the brackets`);
    }
    if (i < words.length - 1 && grammar.isAdverb(word)) adverbs.push(word);
    else {
      adjectives.push({ word, adverbs });
      adverbs = [];
    }
  }
  return adjectives;
}

/** The phrases that an adjective could be: with a known lemma, or the word less an ending, shortest first. */
export function guessesFor({ word, adverbs }: WrittenAdjective, known: readonly string[]): AdjectivePhrase[] {
  // An article may be written as one with it: *il-ġdid*.
  const stems = [word.slice(word.indexOf('-') + 1), word].flatMap((whole) =>
    [3, 2, 1, 0].map((cut) => whole.slice(0, Math.max(whole.length - cut, 2))),
  );
  const modifiers = adverbs.length > 0 ? adverbs : undefined;
  return [...new Set([...known, ...stems])].map((lemma) => adj(lemma, { modifiers }));
}
