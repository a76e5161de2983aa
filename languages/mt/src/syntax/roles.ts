import {
  type ClauseRequest,
  demoteSubject,
  isVerb,
  ownSubject,
  type SyntaxContext,
  type Word,
} from '@kelma/core/plugin';
import { isPreposition, prepositionLemma } from '../lexicon/prepositions.ts';
import { OWN_PASSIVES, takesPronouns } from '../lexicon/verbs.ts';
import { HE } from '../morphology/persons.ts';
import { addPrepositionToEach, isBarePronoun, isPersonal } from './function-words.ts';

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

// *Fadal* ħames minuti, *kien fadallek* ġimgħa: "is left" is a perfect that doesn't agree.
function remain(verb: Word, request: ClauseRequest): void {
  request.existential = true;
  request.perfect = !request.modal && !request.mood && (request.tense === 'present' || request.tense === 'past');
  verb.assign(HE);
}

// *Hemm* żewġ żbalji; waslu *tliet ittri*.
export function existential(verb: Word, request: ClauseRequest): void {
  if (verb.lemma === 'hemm' || verb.lemma === 'hawn') request.existential = true;
  if (verb.lemma === 'fadal') remain(verb, request);
  if (!request.existential) return;
  if (verb.lemma === '' || verb.lemma === 'kien') verb.lemma = 'hemm';
  request.passive = false;
  const object = verb.find('obj');
  if (object && !ownSubject(verb)) object.rel = 'nsubj';
  const subject = ownSubject(verb);
  if (subject) subject.place = 'after';
}

// *L-ittra* ġiet miktuba *mit-tifla*; intqal *minnha*.
export function passive(verb: Word, request: ClauseRequest): void {
  if (request.passive && (verb.lemma === 'kien' || !takesPronouns(verb.lemma))) request.passive = false;
  if (!request.passive) return;
  const agent = ownSubject(verb);
  demoteSubject(verb, 'minn', verb.find('obj'));
  const ownPassive = OWN_PASSIVES.get(verb.lemma);
  if (ownPassive) {
    verb.lemma = ownPassive;
    request.passive = false;
  }
  if (!agent) return;
  if (isVerb(agent)) (agent.find('mark') as Word).lemma = 'billi';
  else if (agent.all('conj').some(isPersonal) || isPersonal(agent)) addPrepositionToEach(agent, 'minn');
}

// *Ktibt* ittra; but *jien* għajjien, where no verb shows the person.
export function dropSubject(verb: Word, request: ClauseRequest): void {
  const subject = ownSubject(verb);
  if (!subject) return;
  if (request.elideSubject) subject.silent = true;
  if (!isBarePronoun(subject) || (request.existential && !subject.antecedent)) return;
  const showsPerson = verb.VerbForm === 'Fin' ? verb.Class !== 'absent' : verb.find('aux') !== undefined;
  // A pronoun with markup of its own is there to be seen.
  if ((showsPerson && subject.markup === verb.markup) || (subject.antecedent && verb.Class !== 'absent'))
    subject.silent = true;
}
