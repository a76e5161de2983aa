import { type ClauseRequest, type Word, wordSet } from '@kelma/core/plugin';

/** They go with the time that they are given before. */
const BEFORE_A_TIME = wordSet('nur erst schon bereits noch sogar immer spätestens frühestens voraussichtlich');

// *Erst* morgen, *nur* noch, *immer* noch, *voraussichtlich* am Montag. The pair stands where its second word would.
function joinTime(adverb: Word, time: Word | undefined): void {
  if (time?.Class !== 'time' || adverb.place !== time.place || adverb.dependents.length > 0) return;
  if (time.base !== 'advmod' && time.base !== 'obl') return;
  if (adverb.lemma !== 'immer' || time.lemma === 'noch' || time.lemma === 'wieder')
    time.attach(adverb).place = undefined;
}

// Er liest im Garten *das Buch*; but er legt *das Buch* auf den Tisch, since a direction belongs to its verb.
function shiftObject(verb: Word): void {
  const object = verb.find('obj');
  const isBound = verb.dependents.some((word) => word.Class === 'direction');
  if (object && object.upos !== 'PRON' && !isBound) object.Class = 'late';
}

/** A modifier has no side of a verb, which moves. Only a clause can be asked to come first. */
export function placeAdverbials(verb: Word, { objectLast }: ClauseRequest): void {
  const { dependents } = verb;
  for (let i = 0; i < dependents.length; i++) {
    const word = dependents[i] as Word;
    if (word.lin !== 0) {
      word.place = word.place === 'before' && word.Clause !== undefined ? 'front' : undefined;
      word.lin = 0;
    }
    if (word.upos === 'ADV' && BEFORE_A_TIME.has(word.lemma) && !verb.isWide) joinTime(word, dependents[i + 1]);
  }
  if (objectLast) shiftObject(verb);
}
