import type { ClauseRequest, Word } from '@kelma/core/plugin';
import { addPronounFor } from './pronouns.ts';

function isSameSpeaker(subject: Word, object: Word | undefined): object is Word {
  if (object?.PronType !== 'Prs' || object.Person === '3' || object.find('conj') || subject.find('conj')) return false;
  return object.Person === subject.Person && object.Number === subject.Number;
}

// She washed *herself*; she bought *herself* a car; I saw *myself*.
export function reflexive(verb: Word, request: ClauseRequest): void {
  const subject = verb.find('nsubj');
  if (subject?.PronType === 'Prs' && !request.passive) {
    for (const object of [verb.find('obj'), verb.find('iobj')]) {
      if (!isSameSpeaker(subject, object)) continue;
      object.Reflex = 'Yes';
      request.reflexive = false;
    }
    // I bought it for *myself*, but I took it with *me*.
    for (const object of verb.all('obl'))
      if (isSameSpeaker(subject, object) && /^(?:for|about|of|at)$/.test(object.find('case')?.lemma ?? ''))
        object.Reflex = 'Yes';
  }
  if (!request.reflexive || request.passive) return;
  const controller = subject ?? controllerOf(verb);
  const pronoun = addPronounFor(controller, verb, verb.find('obj') ? 'iobj' : 'obj');
  pronoun.Reflex = 'Yes';
  if (!controller && request.mood) pronoun.lemma = request.mood === 'imperative' ? 'you' : 'oneself';
}

/** Who does what an infinitive says: the object above it, or else the subject. */
function controllerOf(verb: Word): Word | undefined {
  for (let clause = verb; clause.head; clause = clause.head) {
    const object = clause.base === 'xcomp' ? (clause.head.find('obj') ?? clause.head.find('iobj')) : undefined;
    const controller = object ?? clause.head.find('nsubj');
    if (controller && controller !== clause) return controller;
  }
  return undefined;
}
