import type { ClauseRequest, Word } from '@kelma/core/plugin';
import { BARE_INFINITIVE, COHERENT } from '../lexicon/verb-complements.ts';
import { firstConjunct } from './coordination.ts';
import { governorOf, linkOf } from './non-finite.ts';
import { markInfinitive } from './verb-chain.ts';

/** *Hat zu arbeiten* is one predicate; *hat Lust zu arbeiten* and *ist, zu gewinnen* are not. */
function isCoherentUnder(verb: Word): boolean {
  const governor = firstConjunct(verb).head as Word;
  return !governor.find('obj') && (governor.lemma !== 'sein' || !verb.find('obj'));
}

// Er versucht *zu* schlafen; er geht schlafen; er scheint *zu* schlafen. On its own: Datei löschen.
export function linkInfinitive(verb: Word, request: ClauseRequest): void {
  if (request.mood !== 'infinitive') return;
  const link = linkOf(verb, request);
  const governor = link === undefined && request.use === 'complement' ? governorOf(verb) : '';
  const isAlone = verb.dependents.length === 0;
  // Er hilft den Koffer tragen.
  const mayBeBare = request.unmarked && /^(?:helfen|lernen|lehren)$/.test(governor);
  const isBare =
    mayBeBare || BARE_INFINITIVE.has(governor) || (isAlone && (governor === 'lernen' || request.use === 'subject'));
  if (isBare ? request.use === 'complement' : COHERENT.has(governor) && isCoherentUnder(verb)) verb.Class = 'coherent';
  if (!isBare && (request.use !== 'main' || link)) markInfinitive(verb);
  // Er kommt, *um* zu helfen.
  if (request.use === 'adverbial' && !link && verb.base !== 'conj') request.conjunction = 'um';
}
