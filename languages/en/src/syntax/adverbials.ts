import type { ClauseRequest, Word } from '@kelma/core/plugin';
import { SHIFTED } from '../marks.ts';
import { closeDates, prepositionOfDate } from './dates.ts';

const isOfDegree = ({ Class, base, place }: Word): boolean => Class === 'degree' && base === 'advmod' && !place;

// It will be *completely* ready; prices rose *slightly*; but I *completely* agree, and it *completely* destroyed it.
function placeDegreeAdverbs(verb: Word, { passive }: ClauseRequest): void {
  if (passive || verb.find('obj') || verb.find('ccomp') || verb.Class === 'attitude') return;
  const predicate = verb.find('xcomp');
  if (!predicate) for (const word of verb.all('advmod').filter(isOfDegree)) word.Class = undefined;
  else if (predicate.upos === 'ADJ') {
    const own = predicate.dependents;
    predicate.adopt(verb, isOfDegree);
    predicate.setDependents([...predicate.dependents.slice(own.length), ...own]);
  }
}

// Turned down for now *a request to extend the deadline*. A pronoun stays by its verb.
function shiftObject(verb: Word): void {
  const object = verb.find('obj');
  if (object && object.upos !== 'PRON' && !verb.find('compound:prep')) object.mark(SHIFTED);
}

export function placeAdverbials(verb: Word, request: ClauseRequest): void {
  if (request.objectLast) shiftObject(verb);
  if (verb.dependents.some(isOfDegree)) placeDegreeAdverbs(verb, request);
  for (const word of verb.dependents) {
    if (word.canned) prepositionOfDate(word);
    // It is due *on* March 5.
    else if (word.upos === 'ADJ') {
      word.dependents.forEach(prepositionOfDate);
      closeDates(word);
    }
    // Can you *please* help?
    else if (word.lemma === 'please' && request.question === true && !word.place) word.Class = 'sentence';
  }
}
