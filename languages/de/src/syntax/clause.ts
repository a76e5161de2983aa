import type { ClauseRequest, SyntaxContext, SyntaxRules, Word } from '@kelma/core/plugin';
import { placeAdverbials } from './adverbials.ts';
import { cleft } from './clefts.ts';
import { shareAuxiliary } from './coordination.ts';
import { introduceDates } from './dates.ts';
import { fillFirstPosition } from './first-position.ts';
import { linkInfinitive } from './infinitives.ts';
import { negate } from './negation.ts';
import { nominalise } from './nominalisation.ts';
import { settleMood } from './non-finite.ts';
import { govern } from './objects.ts';
import { makeAttribute } from './participles.ts';
import { punctuate } from './punctuation.ts';
import { addTag, ask } from './questions.ts';
import { reflexive } from './reflexives.ts';
import { relativise } from './relatives.ts';
import { existential, passive, settleSubject } from './roles.ts';
import { chooseClauseType, subordinate } from './subordination.ts';
import { progressive } from './tenses.ts';
import { verbChain } from './verb-chain.ts';
import { splitVerb } from './verb-lemmas.ts';

function settleRoles(verb: Word, request: ClauseRequest, context: SyntaxContext): void {
  splitVerb(verb, request, context);
  introduceDates(verb);
  placeAdverbials(verb, request);
  existential(verb, request);
  govern(verb, request);
  reflexive(verb, request);
  passive(verb, request);
}

function paraphraseMood(verb: Word, request: ClauseRequest): void {
  if (request.mood === undefined) return;
  settleMood(verb, request);
  nominalise(verb, request);
  makeAttribute(verb, request);
}

function buildBracket(verb: Word, request: ClauseRequest): void {
  if (verb.upos === 'NOUN') return;
  settleSubject(verb, request);
  progressive(verb, request);
  negate(verb, request);
  chooseClauseType(verb, request);
  relativise(verb, request);
  ask(verb, request);
  verbChain(verb, request);
  linkInfinitive(verb, request);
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
