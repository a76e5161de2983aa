import { type ClauseRequest, isVerb, ownSubject, type Word } from '@kelma/core/plugin';
import type { Rule, SyntaxDifferences } from './differences.ts';
import { govern, prepositionOf } from './prepositions.ts';
import { isLonePronoun } from './pronouns.ts';

/** *Je me* vois: an object that is the speaker or the addressee again is a reflexive. */
function isSameSpeaker(own: Word | undefined, object: Word, { pronouns }: SyntaxDifferences): boolean {
  if (own?.PronType !== 'Prs' || own.lemma !== object.lemma || own.find('conj') || object.find('conj')) return false;
  return object.PronType === 'Prs' && pronouns.of(object.lemma)?.person !== '3';
}

// Elle *se* lave; elle *se* lave les mains; ils *se* parlent.
export const reflexive: Rule<ClauseRequest> = (language) => (verb, request) => {
  const own = ownSubject(verb);
  if (request.passive || !(request.reflexive || own?.PronType === 'Prs')) return;
  const object = verb.find('obj');
  const recipient = verb.find('iobj');
  let pronoun = [object, recipient].find((word) => word && isSameSpeaker(own, word, language));
  if (!pronoun && request.reflexive) {
    const hasObject = object || verb.find('ccomp') || verb.find('compound');
    const isDative =
      hasObject || (!recipient && language.verbs.dativeReflexive?.has(verb.lemma) && !hasPredicate(verb));
    pronoun = verb.add('', 'PRON', isDative ? 'iobj' : 'obj');
  }
  if (!pronoun) return;
  pronoun.setDependents([]);
  pronoun.lemma = language.pronouns.reflexive.subject;
  pronoun.PronType = 'Prs';
  pronoun.Reflex = 'Yes';
};

function hasPredicate(verb: Word): boolean {
  return verb.all('xcomp').some((word) => !isVerb(word));
}

/** Makes a pronoun lean on its verb, if it has a form for that. */
function cliticise(word: Word | undefined, wanted: 'Acc' | 'Dat', { pronouns }: SyntaxDifferences): Word | undefined {
  if (!word || !isLonePronoun(word) || word.Class !== undefined) return undefined;
  const forms = pronouns.of(word.lemma);
  const chosen = word.Case === 'Acc' || word.Case === 'Dat' ? word.Case : wanted;
  if (!(chosen === 'Dat' ? forms?.dative : forms?.accusative)) return undefined;
  word.Class = 'clitic';
  word.Case = chosen;
  return word;
}

// Il *la lui* donne; il donne le livre *à* Marie; il *me* présente *à elle*.
export const objects: Rule<ClauseRequest> = (language) => (verb, request) => {
  const accusative = cliticise(verb.find('obj'), 'Acc', language);
  const object = request.objectLast ? verb.find('obj') : undefined;
  if (object && object.upos !== 'PRON') object.place = 'after';
  let dative: Word | undefined;
  // The reflexive, which came last, chooses first.
  for (const recipient of verb.find('iobj') ? verb.all('iobj').toReversed() : []) {
    const fits =
      !dative && (!accusative || recipient.Reflex || (language.allowsCluster?.(accusative, recipient) ?? true));
    if (recipient.Class === 'clitic' || (fits && cliticise(recipient, 'Dat', language))) dative ??= recipient;
    else {
      recipient.rel = 'obl:arg';
      const preposition = language.verbs.recipientPrepositions?.get(verb.lemma) ?? language.words.to;
      if (!prepositionOf(recipient)) govern(recipient, preposition, language);
    }
  }
};
