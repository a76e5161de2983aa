import { addComma, type ClauseRequest, ownSubject, type Word } from '@kelma/core/plugin';
import { NEARLY_NEGATIVE, negativeIn } from './negation.ts';
import { addPronounFor } from './pronouns.ts';
import { addNot, isOperator } from './verb-chain.ts';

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
