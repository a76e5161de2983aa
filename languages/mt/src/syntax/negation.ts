import { type ClauseRequest, isVerb, type Word, wordSet } from '@kelma/core/plugin';
import { firstVerb } from './verb-chain.ts';

const NEGATIVE_WORDS = wordSet('qatt xejn ħadd ebda imkien mkien lanqas anqas la');

/** *Ħadd*, *qatt*, *l-ebda ktieb*, *ma' ħadd*, *la … u lanqas*; also inside a chain of verbs: *ma jrid jara xejn*. */
export function isNegativePhrase(phrase: Word): boolean {
  if (phrase.canned || phrase.base === 'conj' || phrase.base === 'cc') return false;
  if (isVerb(phrase))
    return phrase.base === 'xcomp' && !phrase.find('advmod:neg') && phrase.dependents.some(isNegativePhrase);
  if (NEGATIVE_WORDS.has(phrase.lemma))
    return phrase.lemma !== 'ħadd' || (phrase.upos === 'PRON' && !phrase.find('det'));
  return phrase.dependents.some((word) =>
    word.base === 'cc' ? word.lemma === 'la' : word.base !== 'acl' && isNegativePhrase(word),
  );
}

/** It leaves its negation to the verb above it, unless it is negated itself. */
function isInChain(verb: Word, { negated }: ClauseRequest): boolean {
  return !negated && verb.base === 'xcomp' && verb.head !== undefined && isVerb(verb.head);
}

// *Ma* kitib*x*; *mhux* se jikteb; tiktib*x*. Another negative word takes the place of *-x*: *ma* kiteb *xejn*.
export function negate(verb: Word, request: ClauseRequest): void {
  const hasNegativeWord = verb.dependents.some(isNegativePhrase);
  if (!(request.negated || hasNegativeWord) || isInChain(verb, request)) return;
  const first = firstVerb(verb);
  const pronoun = hasNegativeWord ? 'mhu' : 'mhux';
  if (first.lemma === 'hu') {
    first.lemma = pronoun;
    first.Class = undefined;
    first.Polarity = 'Neg';
  } else if (first.VerbForm !== 'Fin') {
    const negative = verb.add(pronoun, 'AUX', 'aux:neg');
    negative.Polarity = 'Neg';
    // *Mhux se jkun hemm*; il-fajls *mhux* miktuba.
    if (verb.lemma === 'hemm' || verb.lemma === 'kellu' || request.mood === 'participle') {
      negative.assign({ Person: '3', Number: 'Sing', Gender: 'Masc' });
    }
  } else {
    if (!hasNegativeWord) first.Polarity = 'Neg';
    if (first.Mood !== 'Imp') verb.add('ma', 'PART', 'advmod:neg').Polarity = 'Neg';
    else if (hasNegativeWord) first.assign({ Mood: 'Ind', Aspect: 'Imp' });
  }
}
