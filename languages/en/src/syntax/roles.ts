import {
  addPreposition,
  type ClauseRequest,
  demoteSubject,
  isFiniteClause,
  ownSubject,
  type Word,
} from '@kelma/core/plugin';
import {
  BARE_RECIPIENT,
  BENEFACTIVE,
  DOUBLE_OBJECT,
  PARTICLES,
  PREPOSITIONAL_VERBS,
  SOLE_RECIPIENT,
} from '../lexicon/verbs.ts';
import { addPronounFor } from './pronouns.ts';

// *Turn off* lets a pronoun in, as *turn it off*; *look after* and *put up with* do not.
export function phrasalVerb(verb: Word): void {
  const { lemma } = verb;
  const space = lemma.indexOf(' ');
  if (space < 0) return;
  const rest = lemma.slice(space + 1);
  const isParticle = PARTICLES.has(rest) && !PREPOSITIONAL_VERBS.has(lemma);
  verb.lemma = lemma.slice(0, space);
  verb.add(rest, 'ADP', isParticle ? 'compound:prt' : 'compound:prep');
}

// *There are* 2 errors.
export function existential(verb: Word, request: ClauseRequest): void {
  if (!request.existential) return;
  verb.lemma ||= 'be';
  request.passive = false;
  const object = verb.find('obj');
  if (object && !ownSubject(verb)) object.rel = 'nsubj';
  verb.add('there', 'PRON', 'expl');
}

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

// Give *the child* a book; give it *to the child*; explain the rule *to the child*.
export function indirectObject(verb: Word, request: ClauseRequest): void {
  const recipient = verb.find('iobj');
  if (!recipient || BARE_RECIPIENT.has(verb.lemma)) return;
  const object = verb.find('obj');
  if (!object && (request.passive || SOLE_RECIPIENT.has(verb.lemma))) return;
  const moves = recipient === request.gap || recipient === request.wh;
  const isLong = recipient.find('acl') !== undefined || recipient.find('appos') !== undefined;
  const objectMoves = object === request.gap || object === request.wh;
  const objectLeads = request.passive || object?.PronType === 'Prs' || (objectMoves && recipient.upos !== 'PRON');
  const isPlainDitransitive = DOUBLE_OBJECT.has(verb.lemma) && !verb.find('compound');
  if (object && isPlainDitransitive && !moves && !isLong && !objectLeads) return;
  recipient.rel = 'obl:arg';
  addPreposition(recipient, BENEFACTIVE.has(verb.lemma) ? 'for' : 'to');
}

// *The man* was kicked *by three women*.
export function passive(verb: Word, request: ClauseRequest): void {
  if (!request.passive) return;
  const recipient = verb.find('iobj');
  demoteSubject(verb, 'by', recipient ?? verb.find('obj'));
}

// Turned down for now *a request to extend the deadline*. A pronoun stays by its verb.
export function shiftObject(verb: Word, request: ClauseRequest): void {
  const object = request.objectLast ? verb.find('obj') : undefined;
  if (object && object.upos !== 'PRON' && !verb.find('compound:prep')) object.place = 'after';
}

// *It* snowed; [you] close the door; for *him* to go; *his* leaving.
export function subject(verb: Word, request: ClauseRequest): void {
  const own = ownSubject(verb);
  if (!own) {
    if (isFiniteClause(request) && request.mood !== 'imperative' && !request.existential) {
      verb.add('it', 'PRON', 'expl').PronType = 'Prs';
    }
    return;
  }
  if (request.elideSubject || (request.mood === 'imperative' && own.Person === '2' && !own.find('conj')))
    own.silent = true;
  const isPossessive = own.Case ? own.Case === 'Gen' : request.use === 'subject';
  if (request.mood === 'gerund' && isPossessive && own.PronType === 'Prs' && !own.find('conj')) {
    own.Poss = 'Yes';
    own.Class = 'dependent';
  } else if (request.mood && request.mood !== 'subjunctive' && request.mood !== 'participle') own.Case ??= 'Acc';
}
