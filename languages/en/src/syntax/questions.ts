import {
  addComma,
  type ClauseRequest,
  canReach,
  carrierOf,
  isFiniteClause,
  ownSubject,
  type Word,
} from '@kelma/core/plugin';
import { NEARLY_NEGATIVE } from '../lexicon/adverbs.ts';
import { addNot, negativeIn } from './negation.ts';
import { addPronounFor } from './pronouns.ts';
import { addIt } from './roles.ts';
import { isOperator } from './verb-chain.ts';

/** Marks a phrase for the front of its clause. It leaves no *that* before a missing subject: *who she said left*. */
export function moveToFront(phrase: Word, verb: Word): void {
  phrase.Class = 'wh';
  phrase.place = undefined;
  if (phrase.head !== verb && phrase.base === 'nsubj') phrase.head?.find('mark')?.detach();
}

// Did *it* surprise you *that she won*? No clause stands between an auxiliary and its verb.
function postponeSubject(verb: Word): void {
  const clause = verb.find('csubj');
  if (clause?.find('mark') && !clause.source && clause.Class !== 'wh' && !verb.find('expl')) addIt(verb);
}

// *Did* she leave? *What did* she buy? *Who* left? He asked *what* she bought.
export function ask(verb: Word, request: ClauseRequest): void {
  if (request.question !== true) return;
  const { wh } = request;
  const phrase = wh && carrierOf(wh);
  if (wh?.lemma === 'who' && wh.find('case')) wh.Case = 'Acc';
  // Out of an adverbial clause nothing moves: *She left because she saw what?*
  if (phrase && !canReach(phrase, verb)) return;
  if (phrase) moveToFront(phrase, verb);
  const asksForSubject = phrase?.head === verb && phrase.base === 'nsubj' && !request.existential;
  const inverts = request.use === 'main' && isFiniteClause(request) && request.mood !== 'imperative' && !asksForSubject;
  verb.Clause = inverts ? 'inverted' : 'question';
  if (inverts) postponeSubject(verb);
}

// She is ready, *isn't she*? They never came, *did they*? Close it, *will you*? Let's go, *shall we*?
export function addTag(verb: Word, request: ClauseRequest): void {
  if (request.question !== 'tag' || request.use !== 'main') return;
  const finite = [...verb.all('aux'), verb].find((word) => word.VerbForm === 'Fin');
  if (!finite) return;
  const subject = ownSubject(verb);
  const isOrder = request.mood === 'imperative';
  const orderTag = subject?.lemma === 'we' ? 'shall' : 'will';
  const tag = verb.add(isOrder ? orderTag : isOperator(finite) ? finite.lemma : 'do', 'AUX', 'parataxis');
  tag.VerbForm = 'Fin';
  tag.Clause = 'inverted';
  tag.Tense = finite.Tense;
  tag.Mood = 'Ind';
  addComma(tag, 'before');

  const pronoun = addPronounFor(subject, tag, 'nsubj');
  if (request.existential) pronoun.lemma = 'there';
  if (isOrder && orderTag === 'will') pronoun.lemma = 'you';
  const isNegative = verb.dependents.some((word) => negativeIn(word) || NEARLY_NEGATIVE.includes(word.lemma));
  // There is no *mayn't*: *may she not?*
  if (!isOrder && !request.negated && !isNegative) addNot(tag, tag.lemma !== 'may');
}
