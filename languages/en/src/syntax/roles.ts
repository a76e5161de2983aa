import { KelmaError } from '@kelma/core';
import {
  type ClauseRequest,
  demoteSubject,
  existential,
  isFiniteClause,
  ownSubject,
  type SyntaxRule,
  show,
  type Word,
} from '@kelma/core/plugin';
import { DEPENDENT_FORM } from '../marks.ts';

// *There are* 2 errors.
export const thereIs: SyntaxRule<ClauseRequest> = existential({
  verb: 'be',
  finish: (verb) => void verb.add('there', 'PRON', 'expl'),
});

// *She resembles him*, for "he is resembled by her".
export function withoutPassive(verb: Word, request: ClauseRequest): void {
  if (!request.passive || verb.entry.passive !== false || request.existential) return;
  if (!ownSubject(verb)) throw new KelmaError(`${show(verb.lemma)} has no passive, and its active needs a subject`);
  request.passive = false;
}

// *The man* was kicked *by three women*.
export function passive(verb: Word, request: ClauseRequest): void {
  if (request.passive && verb.entry.passive !== false) demoteSubject(verb, 'by', verb.find('iobj') ?? verb.find('obj'));
}

export function addIt(verb: Word): void {
  verb.add('it', 'PRON', 'expl').PronType = 'Prs';
}

// *It* snowed; [you] close the door; for *him* to go; *his* leaving.
export function settleSubject(verb: Word, request: ClauseRequest): void {
  const own = ownSubject(verb);
  if (!own) {
    if (isFiniteClause(request) && request.mood !== 'imperative' && !request.existential) addIt(verb);
    return;
  }
  // Does she stay or does *she* leave? An auxiliary that is said needs its subject.
  const inverts = request.question === true && !request.wh && request.use === 'main' && !request.elideAuxiliaries;
  if (
    (request.elideSubject && !(inverts && verb.base === 'conj')) ||
    (request.mood === 'imperative' && own.Person === '2' && own.dependents.length === 0)
  )
    own.silent = true;
  const isPossessive = own.Case ? own.Case === 'Gen' : request.use === 'subject';
  if (request.mood === 'gerund' && isPossessive && own.PronType === 'Prs' && own.dependents.length === 0)
    own.mark(DEPENDENT_FORM).Poss = 'Yes';
  else if (request.mood && request.mood !== 'subjunctive' && request.mood !== 'participle') own.Case ??= 'Acc';
}
