import { addComma, type ClauseRequest, canReach, carrierOf, isFiniteClause, type Word } from '@kelma/core/plugin';
import type { Rule } from './differences.ts';

function front(phrase: Word): void {
  phrase.Class = 'wh';
  phrase.place = undefined;
}

/** The phrase that goes to the front of a question; nothing if it has no question word, or that can't move. */
export function askedPhrase({ wh }: ClauseRequest): Word | undefined {
  const phrase = wh && carrierOf(wh);
  return phrase?.Class === 'wh' ? phrase : undefined;
}

// *Quem* saiu? *De qual livro* ele fala? How a language asks, it adds in a rule of its own.
export const ask: Rule<ClauseRequest> = (verb, { question, wh }) => {
  if (question !== true) return;
  verb.Clause = 'question';
  const phrase = wh && carrierOf(wh);
  if (phrase && phrase !== verb && canReach(phrase, verb)) front(phrase);
};

// Les gens *qui* achètent; la maison *dans laquelle* il vit; un livre à lire; les lettres écrites.
export const relativise: Rule<ClauseRequest> = (verb, request, language) => {
  const { gap } = request;
  if (!gap) return;
  const noun = gap.antecedent as Word;
  if (verb.base === 'advcl') {
    // C'est *à* Marie qu'il parle.
    const prepositions = gap.all('case').map((preposition) => preposition.detach());
    for (const preposition of prepositions) preposition.markup = noun.head?.markup;
    noun.setDependents([...prepositions, ...noun.dependents]);
    if (prepositions.length > 0) gap.rel = 'mark';
  }
  const isBare = gap.dependents.length === 0 && carrierOf(gap) === gap && gap.base !== 'obl';
  if (isBare && !isFiniteClause(request)) gap.silent = true;
  gap.lemma = language.words.that;
  front((gap.base === 'mark' ? gap : language.chooseRelative?.(gap, noun)) ?? carrierOf(gap));
  if (gap.rel === 'nmod:poss') gap.rel = 'nmod';
  verb.Clause = 'relative';
};

// Elle est prête, *n'est-ce pas* ?
export const addTag: Rule<ClauseRequest> = (verb, { question, use, mood }, { words }) => {
  if (question !== 'tag' || use !== 'main') return;
  addComma(verb.add(words.tags[mood === 'imperative' ? 1 : 0], 'INTJ', 'parataxis'), 'before');
};
