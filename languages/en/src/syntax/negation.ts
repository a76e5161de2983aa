import type { ClauseRequest, Word } from '@kelma/core/plugin';

const UNDER_NEGATION = new Map([
  ['nothing', 'anything'],
  ['nobody', 'anybody'],
  ['no', 'any'],
  ['nowhere', 'anywhere'],
]);

/** The word that makes a phrase negative: *nobody*, *never*, the *no* of *no errors*. */
export function negativeIn(phrase: Word): Word | undefined {
  const word = phrase.find('det') ?? phrase;
  return !word.canned && (UNDER_NEGATION.has(word.lemma) || word.lemma === 'never') ? word : undefined;
}

// One negation is enough: did not see *anything*; *nobody* came; there are *no* errors.
export function negativeWords(verb: Word, request: ClauseRequest): void {
  if (!request.negated) return;
  const subject = verb.find('nsubj');
  if (request.existential && subject?.upos === 'NOUN' && !request.modal && !request.question && isBare(subject)) {
    (subject.find('det') ?? subject.add('', 'DET', 'det')).assign({ Definite: undefined }).lemma = 'no';
  }
  const negatives = verb.dependents.flatMap((phrase) => negativeIn(phrase) ?? []);
  const leading = (subject && negativeIn(subject)) ?? negatives.find(({ lemma }) => lemma === 'never');
  if (leading) request.negated = false;
  for (const word of negatives) if (word !== leading) word.lemma = UNDER_NEGATION.get(word.lemma) ?? 'ever';
}

function isBare(noun: Word): boolean {
  const determiner = noun.find('det');
  if (noun.find('conj') || noun.find('nummod') || noun.find('nmod:poss')) return false;
  return !determiner || determiner.lemma === 'a' || determiner.lemma === 'some';
}
