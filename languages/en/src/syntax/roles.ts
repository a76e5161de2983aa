import { type ClauseRequest, demoteSubject, isFiniteClause, ownSubject, type Word } from '@kelma/core/plugin';

// *There are* 2 errors.
export function existential(verb: Word, request: ClauseRequest): void {
  if (!request.existential) return;
  verb.lemma ||= 'be';
  request.passive = false;
  const object = verb.find('obj');
  if (object && !ownSubject(verb)) object.rel = 'nsubj';
  verb.add('there', 'PRON', 'expl');
}

// *The man* was kicked *by three women*.
export function passive(verb: Word, request: ClauseRequest): void {
  if (!request.passive) return;
  demoteSubject(verb, 'by', verb.find('iobj') ?? verb.find('obj'));
}

export function addIt(verb: Word): void {
  verb.add('it', 'PRON', 'expl').PronType = 'Prs';
}

// *It* snowed; [you] close the door; for *him* to go; *his* leaving.
export function settleSubject(verb: Word, request: ClauseRequest): void {
  const own = ownSubject(verb);
  if (!own) {
    if (isFiniteClause(request) && request.mood !== 'imperative' && !request.existential) {
      addIt(verb);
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
