import {
  type ClauseRequest,
  demoteSubject,
  isVerb,
  ownSubject,
  type SyntaxContext,
  type Word,
} from '@kelma/core/plugin';
import { isPreposition, prepositionLemma } from '../lexicon/prepositions.ts';
import { DIRECT_RECIPIENT, REFLEXIVE_WITH_RUH, withoutHelpingVowel } from '../lexicon/verbs.ts';
import { INDIRECT_OBJECT, OBJECT } from '../morphology/persons.ts';
import { addPrepositionToEach, isBarePronoun, isPersonal } from './function-words.ts';
import { canSuffix, suffix } from './pronouns.ts';

/** The noun of *għamel ix-xita* is the subject that the clause lacks: *tagħmel ix-xita*. */
function isWeather(verb: Word, rest: string, { mood }: ClauseRequest): boolean {
  return /^(għamel|niżel)$/.test(verb.lemma) && /^i?.-/.test(rest) && mood !== 'imperative' && !ownSubject(verb);
}

// *Ħares lejn* and *ħa ħsieb* govern their object, as in *ħares lejha*; any other rest follows the verb.
export function splitVerb(verb: Word, request: ClauseRequest, context: SyntaxContext): void {
  if (verb.lemma === 'għandu') verb.lemma = 'kellu';
  if (!verb.lemma.includes(' ')) return;
  const [first, ...rest] = verb.lemma.split(' ');
  verb.lemma = first as string;
  const object = verb.find('obj');
  const last = prepositionLemma(rest.at(-1) as string);
  if (object && isPreposition(last) && !request.passive) {
    rest.pop();
    object.rel = 'obl:arg';
    if (object.lemma === 'xi') object.lemma = 'xiex';
    addPrepositionToEach(object, last);
  }
  for (const lemma of rest) {
    if (lemma === 'ruħu') verb.add(lemma, 'PRON', 'compound').Reflex = 'Yes';
    else if (isWeather(verb, lemma, request)) {
      const noun = verb.add(lemma, 'NOUN', 'nsubj');
      noun.request = { type: 'noun', det: 'definite', quantity: undefined };
      noun.place = 'after';
      context.develop(noun);
    } else verb.add(lemma, isPreposition(lemma) ? 'ADP' : 'NOUN', 'compound');
  }
}

// *Hemm* żewġ żbalji; waslu *tliet ittri*.
export function existential(verb: Word, request: ClauseRequest): void {
  if (verb.lemma === 'hemm' || verb.lemma === 'hawn') request.existential = true;
  if (!request.existential) return;
  if (verb.lemma === '' || verb.lemma === 'kien') verb.lemma = 'hemm';
  request.passive = false;
  const object = verb.find('obj');
  if (object && !ownSubject(verb)) object.rel = 'nsubj';
  const subject = ownSubject(verb);
  if (subject) subject.place = 'after';
}

// Ħasel *lilu nnifsu*; ħejja *ruħu*; xtara karozza *għalih innifsu*.
export function reflexive(verb: Word, request: ClauseRequest): void {
  const subject = verb.find('nsubj');
  const object = verb.find('obj');
  const isSameSpeaker =
    isBarePronoun(object) && isBarePronoun(subject) && object.Person !== '3' && object.lemma === subject.lemma;
  if (request.passive || !(request.reflexive || isSameSpeaker) || verb.find('compound')?.Reflex) return;
  if (!object && REFLEXIVE_WITH_RUH.has(withoutHelpingVowel(verb.lemma))) {
    verb.add('ruħu', 'PRON', 'obj').Reflex = 'Yes';
    return;
  }
  const pronoun = isSameSpeaker ? object : verb.add('hu', 'PRON', object ? 'obl:arg' : 'obj');
  pronoun.PronType = 'Prs';
  pronoun.Reflex = 'Yes';
  pronoun.add('nnifsu', 'PRON', 'nmod').Reflex = 'Yes';
  if (object && !isSameSpeaker) addPrepositionToEach(pronoun, 'għal');
}

// *L-ittra* ġiet miktuba *mit-tifla*.
export function passive(verb: Word, request: ClauseRequest): void {
  if (verb.lemma === 'kien' || verb.lemma === 'kellu') request.passive = false;
  if (!request.passive) return;
  const agent = ownSubject(verb);
  demoteSubject(verb, 'minn', verb.find('obj'));
  if (!agent) return;
  if (agent.lemma === 'xi') agent.lemma = 'xiex';
  if (isVerb(agent)) (agent.find('mark') as Word).lemma = 'billi';
  else if (agent.all('conj').some(isPersonal) || isPersonal(agent)) addPrepositionToEach(agent, 'minn');
}

/** *Rat lit-tifel*, *lil Marija*, *lil xi ħadd*; but *rat tifel*. */
function isKnownPerson(word: Word): boolean {
  if (word.upos === 'PRON') return word.Kind === 'person' || isPersonal(word);
  if (word.upos === 'PROPN') return !word.canned && (word.Kind ?? 'person') === 'person';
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

// Kitib*ha*, kitib*li*, kitib*hieli*; rat *lit*-tifel; kiteb ittra *lil* Marija.
export function objects(verb: Word): void {
  const object = verb.find('obj');
  const recipient = verb.find('iobj');
  if (!object && !recipient) return;
  const takesSuffixes =
    verb.VerbForm === 'Fin' && verb.lemma !== 'kellu' && verb.lemma !== 'hemm' && verb.lemma !== 'hu';
  if (object?.antecedent && object.dependents.length === 0 && isLeftOut(object, verb)) object.silent = true;
  const hasSuffix = takesSuffixes && canSuffix(verb, object);
  if (hasSuffix) suffix(verb, object, OBJECT);
  else if (object && !object.silent) {
    const conjuncts = [object, ...object.all('conj')];
    // Beside a recipient, or after "have", only a pronoun needs *lil*.
    const isMarked = recipient || verb.lemma === 'kellu' ? isPersonal : isKnownPerson;
    if (conjuncts.some(isPersonal) || isMarked(object)) addPrepositionToEach(object, 'lil');
  }
  if (!recipient || recipient.silent) return;
  // Only "him", "her" and "them" come before an indirect object.
  if (takesSuffixes && canSuffix(verb, recipient) && (!hasSuffix || object?.Person === '3')) {
    suffix(verb, recipient, !hasSuffix && DIRECT_RECIPIENT.has(verb.lemma) ? OBJECT : INDIRECT_OBJECT);
  } else {
    if (recipient.lemma === 'xi') recipient.lemma = 'xiex';
    addPrepositionToEach(recipient, 'lil');
  }
}

// *Ktibt* ittra; but *jien* għajjien, where no verb shows the person.
export function dropSubject(verb: Word, request: ClauseRequest): void {
  const subject = ownSubject(verb);
  if (!subject) return;
  if (request.elideSubject) subject.silent = true;
  if (!isBarePronoun(subject) || request.existential) return;
  const showsPerson = verb.VerbForm === 'Fin' ? verb.Class !== 'absent' : verb.find('aux') !== undefined;
  // A pronoun with markup of its own is there to be seen.
  if ((showsPerson && subject.markup === verb.markup) || (subject.antecedent && verb.Class !== 'absent'))
    subject.silent = true;
}
