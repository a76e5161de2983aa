import { type ClauseRequest, demoteSubject, isVerb, ownSubject, type Word } from '@kelma/core/plugin';
import { OWN_PASSIVES, takesPronouns, withoutHelpingVowel } from '../lexicon/verbs.ts';
import { HE } from '../morphology/persons.ts';
import { addPrepositionToEach } from './prepositions.ts';
import { isBarePronoun, isPersonal, isSomeone } from './pronouns.ts';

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

// *Irnexxieli* nidħol; Pawlu *jiddispjaċih*: the verb has no person of its own, and shows its subject by a suffix.
export function suffixSubject(verb: Word, { passive, mood }: ClauseRequest): void {
  if (verb.lemma.length < 6 || passive || mood === 'imperative') return;
  const lemma = withoutHelpingVowel(verb.lemma);
  if ((lemma !== 'rnexxa' && lemma !== 'ddispjaċa') || verb.find('obj') || verb.find('iobj')) return;
  const subject = ownSubject(verb);
  if (lemma === 'rnexxa' ? verb.find('xcomp') : subject && isSomeone(subject))
    verb.Class = lemma === 'rnexxa' ? 'subject as recipient' : 'subject as object';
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
    // L-ittra *li ntrat*.
    if (request.mood === 'participle' && verb.base === 'acl')
      Object.assign(request, { mood: undefined, tense: 'past' });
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
