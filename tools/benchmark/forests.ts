import { gap } from '@kelma/core';
import { movable, type OpenItem, type OpenPhrase, oneOf, open } from '@kelma/rank';
import type { Vocabulary } from './vocabulary.ts';

const some = (draw: () => string, count: number): { oneOf: string[] } => ({
  oneOf: Array.from({ length: count }, draw),
});

/** A noun phrase with synonyms for its noun and adjective, and its article and number open. */
const openNoun = (words: Vocabulary, synonyms: number, ...more: OpenItem[]): OpenPhrase =>
  open('np', {
    head: some(words.noun, synonyms),
    det: oneOf('definite', 'indefinite'),
    number: oneOf('singular', 'plural'),
    modifiers: [some(words.adjective, synonyms), ...more],
  });

/** Forests of a billion sentences or more, with fresh words. */
export const billions: Readonly<Record<string, (words: Vocabulary) => OpenPhrase>> = {
  // Nine words with ten synonyms each.
  synonyms(words) {
    const noun = (): OpenPhrase =>
      open('np', { head: some(words.noun, 10), det: 'definite', modifiers: [some(words.adjective, 10)] });
    const modifiers = [words.in, words.with].map((head) => open('pp', { head, object: noun() }));
    return open('clause', { subject: noun(), verb: some(words.verb, 10), object: noun(), modifiers });
  },
  // Synonyms, articles, numbers, tense, voice and a modifier's place, which all bear on one another.
  grammar: (words) =>
    open('clause', {
      subject: openNoun(words, 4),
      verb: some(words.verb, 5),
      object: openNoun(words, 4),
      tense: oneOf('present', 'past', 'future'),
      passive: oneOf(false, true),
      modifiers: [
        movable(open('pp', { head: words.in, object: openNoun(words, 4) })),
        open('pp', { head: words.with, object: openNoun(words, 4) }),
      ],
    }),
  // Three clauses inside one another, each with its own choices.
  clauses(words) {
    const verb = (): object => ({
      verb: some(words.verb, 3),
      tense: oneOf('present', 'past'),
      passive: oneOf(false, true),
    });
    const relative = open('clause', { ...verb(), subject: gap(), object: openNoun(words, 3) });
    const complement = open('clause', {
      ...verb(),
      subject: openNoun(words, 3, relative),
      object: openNoun(words, 3),
      complementiser: oneOf(true, false),
    });
    return open('clause', {
      subject: openNoun(words, 3),
      verb: words.say,
      tense: oneOf('present', 'past', 'future'),
      complement,
    });
  },
  // Thirty conjuncts with two nouns each.
  list(words) {
    const items = Array.from({ length: 30 }, () => open('np', { head: some(words.noun, 2), det: 'definite' }));
    return open('clause', { subject: open('coord', { items }), verb: words.verb() });
  },
};
