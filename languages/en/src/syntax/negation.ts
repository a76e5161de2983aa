import type { ClauseRequest, Word } from '@kelma/core/plugin';
import { NEARLY_NEGATIVE } from '../lexicon/adverbs.ts';

const UNDER_NEGATION = new Map([
  ['nothing', 'anything'],
  ['nobody', 'anybody'],
  ['no', 'any'],
  ['nowhere', 'anywhere'],
]);

/** The word that makes a phrase negative: *nobody*, *never*, the *no* of *no errors*. */
export function negativeIn(phrase: Word): Word | undefined {
  const word = phrase.find('det') ?? phrase;
  const { lemma } = word;
  const isNegative = lemma[0] === 'n' && (UNDER_NEGATION.has(lemma) || lemma === 'never');
  return isNegative && word.upos !== 'NOUN' && !word.canned ? word : undefined;
}

// One negation is enough: did not see *anything*; *nobody* came; there are *no* errors.
export function negativeWords(verb: Word, request: ClauseRequest): void {
  if (!request.negated && !verb.dependents.some(negativeIn)) return;
  const subject = verb.find('nsubj');
  if (
    request.negated &&
    request.existential &&
    subject?.upos === 'NOUN' &&
    !request.modal &&
    !request.question &&
    isBare(subject)
  ) {
    (subject.find('det') ?? subject.add('', 'DET', 'det')).assign({ Definite: undefined }).lemma = 'no';
  }
  const negatives = verb.dependents.flatMap((phrase) => negativeIn(phrase) ?? []);
  const leading = (subject && negativeIn(subject)) ?? negatives.find(({ lemma }) => lemma === 'never');
  if (leading) request.negated = false;
  const kept = request.negated ? undefined : (leading ?? negatives[0]);
  for (const word of negatives) if (word !== kept) word.lemma = UNDER_NEGATION.get(word.lemma) ?? 'ever';
}

function isBare(noun: Word): boolean {
  const determiner = noun.find('det');
  if (noun.find('conj') || noun.find('nummod') || noun.find('nmod:poss')) return false;
  return !determiner || determiner.lemma === 'a' || determiner.lemma === 'some';
}

function isInNeitherNor(verb: Word): boolean {
  const conjunction = (verb.base === 'conj' ? verb.head : verb)?.all('conj').at(-1)?.find('cc');
  const { request } = conjunction ?? {};
  return request?.type === 'coordination' ? request.conjunction === 'nor' : conjunction?.lemma === 'nor';
}

// Never *have I* seen her; neither *did she* come nor *did he* call; she *neither* came nor called.
export function invertAfterNegative(verb: Word, request: ClauseRequest): void {
  if (request.use !== 'main' || request.mood || request.elideSubject) return;
  const opening = verb.dependents[0];
  const opensNegatively =
    opening?.place === 'front' && (negativeIn(opening) || NEARLY_NEGATIVE.includes(opening.lemma));
  if (!opensNegatively && !isInNeitherNor(verb)) return;
  const neither = verb.find('cc:preconj');
  if (neither && verb.find('conj')?.find('nsubj')?.silent) neither.Class = 'frequency';
  else verb.Clause = 'inverted';
}

/** A contracted *not* goes with its verb, before the subject: *Didn't she go?* */
export function addNot(verb: Word, isContracted: boolean): void {
  const not = verb.add('not', 'PART', 'advmod');
  not.Polarity = 'Neg';
  if (isContracted) not.Class = 'clitic';
}
