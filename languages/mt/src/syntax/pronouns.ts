import type { PronounRequest, WhRequest, Word } from '@kelma/core/plugin';
import { ownReference, referenceOf } from '../agreement/reference.ts';
import { personalPronoun } from '../lexicon/pronouns.ts';
import { type Layer, type Person, suffixFeatures } from '../morphology/persons.ts';
import { isBarePronoun, type Pronoun } from './function-words.ts';
import { settleNumber } from './number.ts';

export function makePersonal(word: Word, person: Person): void {
  word.Person = person.Person;
  word.Number = person.Number;
  word.Gender = person.Gender ?? word.Gender;
  word.PronType = 'Prs';
  word.lemma = personalPronoun(person);
}

const INDEFINITES = { someone: 'ħadd', something: 'ħaġa', nobody: 'ħadd', nothing: 'xejn' } as const;

// *Xi ħadd*, *xi ħaġa*, *ħadd*, *xejn*.
export function choosePronoun(word: Word, { kind }: PronounRequest): void {
  if (!kind) {
    makePersonal(word, ownReference(word));
    return;
  }
  const isNegative = kind === 'nobody' || kind === 'nothing';
  word.lemma = INDEFINITES[kind];
  word.Person = '3';
  word.Number = 'Sing';
  word.Gender = kind === 'something' ? 'Fem' : 'Masc';
  word.PronType = isNegative ? 'Neg' : 'Ind';
  word.Kind = word.lemma === 'ħadd' ? 'person' : 'thing';
  if (!isNegative) word.add('xi', 'DET', 'det');
}

const QUESTION_WORDS = { who: 'min', what: 'xiex', where: 'fejn', when: 'meta', why: 'għaliex', how: 'kif' } as const;

export function chooseQuestionWord(word: Word, { kind }: WhRequest): void {
  word.lemma = QUESTION_WORDS[kind];
  if (kind === 'who') word.Kind = 'person';
}

/** *Li* never changes, so a gap is a pronoun for its noun: *id-dar li noqgħod fi-ha*. */
export function resume(gap: Word, isCleft = false): void {
  const { antecedent } = gap;
  if (gap.PronType !== 'Rel' || !antecedent) return;
  if (antecedent.request?.type === 'noun') settleNumber(antecedent, antecedent.request);
  makePersonal(gap, isCleft ? referenceOf(antecedent) : ownReference(antecedent));
  gap.Kind = antecedent.Kind;
}

export function resumeDependents(head: Word): void {
  for (const word of head.dependents) resume(word);
}

/** Whether a pronoun can become a suffix of a word, which then shows the markup of both. */
export function canSuffix(host: Word, pronoun: Word | undefined): pronoun is Pronoun {
  if (!isBarePronoun(pronoun) || pronoun.silent) return false;
  const link = pronoun.markup?.link;
  const outerLink = host.head?.markup?.link;
  const hostLink = host.markup?.link;
  return link === hostLink || hostLink === outerLink || link === outerLink;
}

/** The markup of a word that has taken another in. */
export function mergedMarkup(host: Word, guest: Word): Word['markup'] {
  const [own, other] = [host.markup, guest.markup];
  if (!own || !other || own === other) return own ?? other;
  return { emphasis: own.emphasis || other.emphasis, link: other.link ?? own.link };
}

/** Makes a pronoun a suffix: *kitib-ha*, *omm-i*. It stays in the tree, for what agrees with it. */
export function suffix(host: Word, pronoun: Word, layer: Layer): void {
  host.assign(suffixFeatures(layer, pronoun));
  host.markup = mergedMarkup(host, pronoun);
  pronoun.silent = true;
}
