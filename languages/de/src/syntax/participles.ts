import { type ClauseRequest, isFiniteClause, ownSubject, type Word } from '@kelma/core/plugin';
import { perfectAuxiliary } from './tenses.ts';

/** A participle can stand before its noun if that is its subject, and no clause has to follow it. */
export function canBeAttribute(verb: Word, request: ClauseRequest): boolean {
  const { gap, passive } = request;
  if (request.modal || verb.dependents.some(({ Clause, base }) => Clause !== undefined && base !== 'conj'))
    return false;
  if (!gap) return !ownSubject(verb) || (passive && !verb.find('obj'));
  if (gap.head !== verb || gap.base !== 'nsubj' || gap.dependents.length > 0) return false;
  return passive || !request.perfect || perfectAuxiliary(verb) === 'sein';
}

/** *Lachend*, *in Berlin angekommen*: it has no subject of its own, and is one word. */
export function canBeAdverb(verb: Word, request: ClauseRequest): boolean {
  if (verb.base === 'conj') return true;
  const subject = ownSubject(verb);
  if ((subject && !subject.silent) || request.modal || verb.lemma === 'sein') return false;
  return request.passive || !request.perfect || perfectAuxiliary(verb) === 'sein';
}

/** Die *zu löschenden* Dateien. */
export function isObjectToBe(verb: Word, request: ClauseRequest): boolean {
  const { gap } = request;
  if (!gap || gap.head !== verb || request.modal || verb.dependents.some(({ Clause }) => Clause !== undefined))
    return false;
  return request.passive ? gap.base === 'nsubj' : gap.base === 'obj' && !ownSubject(verb);
}

// Die *gelöschten* Dateien, der *laut bellende* Hund, die *zu löschenden* Dateien.
export function makeAttribute(verb: Word, request: ClauseRequest): void {
  const { use, mood, gap } = request;
  if ((use !== 'relative' && use !== 'adnominal') || isFiniteClause(request) || (mood === 'infinitive' && !gap)) return;
  if (mood === 'infinitive') {
    Object.assign(request, { mood: 'participle', passive: false, perfect: false });
    verb.add('zu', 'PART', 'mark');
  }
  gap?.detach();
  request.gap = undefined;
  if (verb.base === 'acl') verb.rel = 'amod';
}
