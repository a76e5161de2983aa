import type { ClauseRequest, Word } from '@kelma/core/plugin';
import { DIRECT_RECIPIENT, takesPronouns } from '../lexicon/verbs.ts';
import { INDIRECT_OBJECT, OBJECT } from '../morphology/persons.ts';
import { addPrepositionToEach } from './prepositions.ts';
import { isPersonal, isSomeone } from './pronouns.ts';
import { canSuffix, suffix } from './suffixes.ts';

/** *Rat lit-tifel*, *lil Marija*, *lil xi ħadd*; but *rat tifel*. */
function isKnownPerson(word: Word): boolean {
  if (word.upos === 'PRON' || word.upos === 'PROPN') return isSomeone(word);
  return (
    word.Kind === 'person' &&
    (word.Definite !== undefined || word.all('det').some(({ lemma }) => lemma === 'kull' || lemma === 'liema'))
  );
}

/** *L-ittra li kiteb*: the object of the relative clause itself is left out, unless the clause is an aside or a purpose. */
function isLeftOut(object: Word, verb: Word): boolean {
  let clause = verb;
  while (clause.base === 'xcomp' && clause.head) clause = clause.head;
  const { request } = clause;
  if (request?.type !== 'clause' || request.gap !== object) return false;
  return request.mood !== 'infinitive' && (request.restrictive || object.Kind !== 'person');
}

const takesSuffixes = ({ VerbForm, lemma }: Word): boolean => VerbForm === 'Fin' && takesPronouns(lemma);

// Kitib*ha*, kitib*li*, kitib*hieli*; rat *lit*-tifel; kiteb ittra *lil* Marija.
export function objects(verb: Word, { objectLast }: ClauseRequest): void {
  const object = verb.find('obj');
  const recipient = verb.find('iobj');
  if (!object && !recipient) return;
  if (objectLast && object && object.Class !== 'wh') object.Class = 'last';
  if (object?.antecedent && object.dependents.length === 0 && isLeftOut(object, verb)) object.silent = true;
  const hasSuffix = canSuffix(verb, object) && takesSuffixes(verb);
  if (hasSuffix) suffix(verb, object, OBJECT);
  else if (object && !object.silent) {
    // Beside a recipient that has *lil*, or after "have", only a pronoun needs it.
    const isPlain = (recipient && !isPersonal(recipient)) || verb.lemma === 'kellu';
    if (
      isPersonal(object) ||
      object.all('conj').some(isPersonal) ||
      object.lemma === 'min' ||
      (!isPlain && isKnownPerson(object))
    )
      addPrepositionToEach(object, 'lil');
  }
  if (!recipient || recipient.silent) return;
  // Only "him", "her" and "them" come before an indirect object.
  if (canSuffix(verb, recipient) && takesSuffixes(verb) && (!hasSuffix || object?.Person === '3')) {
    suffix(verb, recipient, !hasSuffix && DIRECT_RECIPIENT.has(verb.lemma) ? OBJECT : INDIRECT_OBJECT);
  } else addPrepositionToEach(recipient, 'lil');
}
