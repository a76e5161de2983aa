import {
  type ClauseRequest,
  cleave,
  type SyntaxContext,
  type SyntaxRule,
  type SyntaxRules,
  type Word,
} from '@kelma/core/plugin';
import { coordinated } from '../agreement/subjects.ts';
import { placeModifiers, shareAuxiliary } from './arrangement.ts';
import { prepositionOfDate } from './dates.ts';
import { fillFirstPosition } from './first-position.ts';
import { negate } from './negation.ts';
import { attribute, infinitive, nominalise, settleMood } from './non-finite.ts';
import { addTag, ask, relativise } from './questions.ts';
import { existential, govern, passive, reflexive, severalWords, subject } from './roles.ts';
import { chooseClauseType, punctuate, subordinate } from './subordination.ts';
import { verbChain } from './verb-chain.ts';
import { addAdverb, addEs } from './words.ts';

// *Es war* Anna, *die* unterschrieb. *Es sind* die Kinder, die lachen. *Ich bin es*, der zahlt.
function cleft(verb: Word, request: ClauseRequest, context: SyntaxContext): void {
  const parts = request.cleft && !request.existential ? cleave(verb, request, 'sein') : undefined;
  if (!parts) return;
  const { copula, focus } = parts;
  parts.request.tense = request.tense === 'past' ? 'past' : 'present';
  if (request.gap) request.gap.Case = focus.Case;
  focus.Case = undefined;
  focus.rel = focus.Clause === undefined ? 'nsubj' : 'csubj';
  const es = focus.Clause === undefined ? addEs(copula) : undefined;
  if (focus.find('conj') && request.gap) request.gap.Number = coordinated([focus, ...focus.all('conj')]).Number;
  context.develop(copula);
  const isOpen =
    copula.Clause === 'second' && !parts.request.wh && !copula.dependents.some(({ place }) => place === 'front');
  if (es && isOpen && focus.PronType !== 'Prs') es.Class = 'topic';
}

// Sie liest *gerade*.
function progressive(verb: Word, request: ClauseRequest): void {
  if (request.aspect !== 'progressive' || verb.all('advmod').some(({ lemma }) => lemma === 'gerade')) return;
  addAdverb(verb, 'gerade', 'time');
}

/** Skips a rule once the verb has become a noun. */
function whileVerb(rule: SyntaxRule<ClauseRequest>): SyntaxRule<ClauseRequest> {
  return (verb, request, context) => {
    if (verb.upos !== 'NOUN') rule(verb, request, context);
  };
}

export const clauseRules: SyntaxRules<ClauseRequest> = {
  cleft,
  'split a verb of several words': severalWords,
  'place the modifiers': placeModifiers,
  'a date has a preposition': prepositionOfDate,
  existential,
  'govern the objects': govern,
  reflexive,
  passive,
  'settle the mood': settleMood,
  'make an infinitive a noun': nominalise,
  'make a participle an attribute': attribute,
  subject: whileVerb(subject),
  progressive,
  negate,
  'choose the type of clause': whileVerb(chooseClauseType),
  relativise,
  ask,
  'verb chain': whileVerb(verbChain),
  infinitive: whileVerb(infinitive),
  subordinate: whileVerb(subordinate),
  'fill the first position': fillFirstPosition,
  'share an auxiliary': shareAuxiliary,
  tag: addTag,
  punctuate: whileVerb(punctuate),
};
