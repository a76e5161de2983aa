import { addComma, type ClauseRequest, setOff, type Word } from '@kelma/core/plugin';
import { AFTER_COMMA, CONNECTIVES, NO_PAUSE } from '../lexicon/conjunctions.ts';
import { LATE_SUBJECT } from '../marks.ts';
import { closeDates } from './dates.ts';

/** It doesn't keep a participle from standing before its noun: the *fully* booked hotel. */
function isLight(word: Word): boolean {
  return word.silent || (word.base === 'advmod' && word.Class === 'degree');
}

/** *According to Ann*, *despite the rain*, *for example*. */
function isConnective(phrase: Word): boolean {
  const preposition = phrase.find('case')?.lemma;
  if (!preposition || phrase.head?.Clause === 'inverted' || phrase.head?.find('nsubj')?.is(LATE_SUBJECT)) return false;
  const isBare = !phrase.find('nmod') && !phrase.find('acl');
  return CONNECTIVES.has(preposition) || (isBare && CONNECTIVES.has(`${preposition} ${phrase.lemma}`));
}

/** Commas, and the place of a participle that has nothing with it: *the deleted files*. */
export function punctuate(verb: Word, request: ClauseRequest): void {
  const { use, mood } = request;
  const isWhole = verb.base !== 'conj';
  if (!request.restrictive && isWhole) setOff(verb);
  else if (mood === 'participle' && verb.base === 'acl' && verb.dependents.every(isLight)) verb.rel = 'amod';
  else if (use === 'adverbial' && isWhole && verb.place !== 'front') {
    if ((mood === 'participle' && !request.unmarked) || AFTER_COMMA.has(request.conjunction ?? ''))
      addComma(verb, 'before');
  }
  closeDates(verb);
  for (const word of verb.dependents) {
    // *Because it failed,* we left. *However,* we left. Yesterday we left.
    const needsComma =
      word.place === 'front' && (word.base === 'advcl' || word.Class === 'sentence' || isConnective(word));
    const isLink = word.Class === 'linking' && !NO_PAUSE.has(word.lemma);
    // In May*, however,* we left.
    if (isLink && word !== verb.dependents[0] && verb.dependents[0]?.place === 'front') addComma(word, 'before');
    if (needsComma || isLink) addComma(word, 'after');
  }
}
