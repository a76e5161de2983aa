import type { ClauseRequest, Word } from '@kelma/core/plugin';

import { adverbClass, NEVER_ADJECTIVES } from '../lexicon/adverbs.ts';

// What a tree may ask about order and ellipsis, as far as German can grant it.

/** A modifier has no side of a verb, which moves. Only a clause can be asked to come first. */
export function placeModifiers(verb: Word, { objectLast }: ClauseRequest): void {
  for (const word of verb.dependents) {
    if (word.lin === 0) continue;
    word.place = word.place === 'before' && word.Clause !== undefined ? 'front' : undefined;
    word.lin = 0;
  }
  const object = objectLast ? verb.find('obj') : undefined;
  if (object && object.upos !== 'PRON') object.Class = 'late';
}

/** Only adjectives and adverbs can change their side of a noun, and a word that can't be an adjective is none. */
export function placeAttributes(noun: Word): void {
  for (const word of noun.dependents) {
    if (word.base === 'amod' && NEVER_ADJECTIVES.has(word.lemma))
      Object.assign(word, { upos: 'ADV', rel: 'advmod', Class: adverbClass(word.lemma) });
    if (word.lin === 0 || word.upos === 'ADV' || word.upos === 'ADJ') continue;
    word.place = undefined;
    word.lin = 0;
  }
}

const finiteAuxiliary = (verb: Word): Word | undefined => verb.all('aux').find(({ VerbForm }) => VerbForm === 'Fin');

// Er hat gesungen und [hat] getanzt; but er hat gesungen und *ist* gegangen.
export function shareAuxiliary(verb: Word, { elideAuxiliaries, elideSubject }: ClauseRequest): void {
  if (verb.Clause !== 'second' || (verb.base !== 'conj' && !verb.find('conj'))) return;
  const own = finiteAuxiliary(verb);
  if (!own) return;
  if (elideAuxiliaries && elideSubject) own.Class = 'elidable';
  for (const conjunct of verb.all('conj')) {
    const other = finiteAuxiliary(conjunct);
    if (other?.lemma !== own.lemma || other.Tense !== own.Tense || other.Mood !== own.Mood) return;
    other.silent = other.Class === 'elidable';
  }
}
