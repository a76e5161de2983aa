import type { ClauseRequest, Word } from '@kelma/core/plugin';
import { doerOf, referenceOf } from '../agreement/reference.ts';
import { REFLEXIVE_WITH_RUH, withoutHelpingVowel } from '../lexicon/verbs.ts';
import { addPrepositionToEach } from './prepositions.ts';
import { isBarePronoun, makePersonal } from './pronouns.ts';

/** The fifth and seventh forms are reflexive already: *tħejja*, *nħasel*. */
const REFLEXIVE_FORM = /^n[^aeioun]|^t[bfħklmnqrw][ae](.)\1/;

function isSubject(verb: Word, pronoun: Word): boolean {
  const subject = verb.find('nsubj');
  return isBarePronoun(subject) && subject.lemma === pronoun.lemma;
}

// Ħasel *lilu nnifsu*; ħejja *ruħu*; xtara karozza *għalih innifsu*.
export function reflexive(verb: Word, request: ClauseRequest): void {
  const object = verb.find('obj');
  const isSameSpeaker = isBarePronoun(object) && object.Person !== '3' && isSubject(verb, object);
  if (request.passive || !(request.reflexive || isSameSpeaker) || verb.find('compound')?.Reflex) return;
  const lemma = withoutHelpingVowel(verb.lemma);
  if (!object && REFLEXIVE_FORM.test(lemma)) return;
  // *Inħossni marid*: "feel" takes a plain suffix.
  if (lemma === 'ħass') {
    if (!object) makePersonal(verb.add('', 'PRON', 'obj'), referenceOf(doerOf(verb)));
    return;
  }
  if (!object && REFLEXIVE_WITH_RUH.has(lemma)) {
    verb.add('ruħu', 'PRON', 'obj').Reflex = 'Yes';
    return;
  }
  const pronoun = isSameSpeaker ? object : verb.add('hu', 'PRON', object ? 'obl:arg' : 'obj');
  pronoun.PronType = 'Prs';
  pronoun.Reflex = 'Yes';
  pronoun.add('nnifsu', 'PRON', 'nmod').Reflex = 'Yes';
  if (object && !isSameSpeaker) addPrepositionToEach(pronoun, 'għal');
}
