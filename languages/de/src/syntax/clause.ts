import { type ClauseRequest, cleave, type SyntaxContext, type SyntaxRules, type Word } from '@kelma/core/plugin';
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

function settleRoles(verb: Word, request: ClauseRequest, context: SyntaxContext): void {
  severalWords(verb, request, context);
  placeModifiers(verb, request);
  prepositionOfDate(verb);
  existential(verb, request);
  govern(verb, request);
  reflexive(verb, request);
  passive(verb, request);
}

function paraphraseMood(verb: Word, request: ClauseRequest): void {
  if (request.mood === undefined) return;
  settleMood(verb, request);
  nominalise(verb, request);
  attribute(verb, request);
}

function buildBracket(verb: Word, request: ClauseRequest): void {
  if (verb.upos === 'NOUN') return;
  subject(verb, request);
  progressive(verb, request);
  negate(verb, request);
  chooseClauseType(verb, request);
  relativise(verb, request);
  ask(verb, request);
  verbChain(verb, request);
  infinitive(verb, request);
}

function joinUp(verb: Word, request: ClauseRequest): void {
  if (verb.upos === 'NOUN') return;
  subordinate(verb, request);
  fillFirstPosition(verb, request);
  shareAuxiliary(verb, request);
  addTag(verb, request);
  punctuate(verb, request);
}

/** The last two pass over an infinitive that has become a noun. */
export const clauseRules: SyntaxRules<ClauseRequest> = {
  cleft,
  'give each role its case': settleRoles,
  'paraphrase a mood that German lacks here': paraphraseMood,
  'build the verb bracket': buildBracket,
  'open and close the clause': joinUp,
};
