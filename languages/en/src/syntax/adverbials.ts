import type { ClauseRequest, Word } from '@kelma/core/plugin';
import { prepositionOfDate } from './dates.ts';

/** I *completely* agree. */
const PRECEDED = /^(?:agree|disagree|understand|forget|believe|approve|object|depend)$/;

// It will be *completely* ready; prices rose *slightly*. Only before an object or a passive does it lead the verb.
function placeDegreeAdverb(adverb: Word, verb: Word, { passive }: ClauseRequest): void {
  if (passive || adverb.place || verb.find('obj') || verb.find('ccomp') || PRECEDED.test(verb.lemma)) return;
  const predicate = verb.find('xcomp');
  if (!predicate) adverb.Class = undefined;
  else if (predicate.upos === 'ADJ' && !verb.isWide)
    predicate.setDependents([adverb.detach(), ...predicate.dependents]);
}

// Turned down for now *a request to extend the deadline*. A pronoun stays by its verb.
function shiftObject(verb: Word): void {
  const object = verb.find('obj');
  if (object && object.upos !== 'PRON' && !verb.find('compound:prep')) object.place = 'after';
}

export function placeAdverbials(verb: Word, request: ClauseRequest): void {
  if (request.objectLast) shiftObject(verb);
  for (const word of verb.dependents) {
    if (word.canned) prepositionOfDate(word);
    // It is due *on* March 5.
    else if (word.upos === 'ADJ') word.dependents.forEach(prepositionOfDate);
    else if (word.Class === 'degree' && word.base === 'advmod') placeDegreeAdverb(word, verb, request);
    // Can you *please* help?
    else if (word.lemma === 'please' && request.question === true && !word.place) word.Class = 'sentence';
  }
}
