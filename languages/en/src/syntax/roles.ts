import {
  addPreposition,
  type ClauseRequest,
  demoteSubject,
  isFiniteClause,
  ownSubject,
  type Word,
} from '@kelma/core/plugin';
import { BARE_RECIPIENT, BENEFACTIVE, DOUBLE_OBJECT, SOLE_RECIPIENT } from '../lexicon/verbs.ts';

// *There are* 2 errors.
export function existential(verb: Word, request: ClauseRequest): void {
  if (!request.existential) return;
  verb.lemma ||= 'be';
  request.passive = false;
  const object = verb.find('obj');
  if (object && !ownSubject(verb)) object.rel = 'nsubj';
  verb.add('there', 'PRON', 'expl');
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
export function settleSubject(verb: Word, request: ClauseRequest): void {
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
