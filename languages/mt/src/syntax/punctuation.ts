import { addComma, type ClauseRequest, setOff, type Word, wordSet } from '@kelma/core/plugin';

const SET_OFF = wordSet('għalkemm allavolja filwaqt_li mentri għalhekk');

// Ħariġna*,* għalkemm kien tard.
export function punctuate(verb: Word, request: ClauseRequest): void {
  if (verb.base !== 'conj') {
    if (!request.restrictive) setOff(verb);
    else if (request.use === 'adverbial' && verb.place !== 'front' && SET_OFF.has(request.conjunction ?? ''))
      addComma(verb, 'before');
  }
  // *Jekk tagħmel ix-xita,* nibqgħu d-dar. *Madankollu,* tlaqna.
  for (const word of verb.dependents) {
    if ((word.place === 'front' && word.base === 'advcl') || word.lemma === 'madankollu') addComma(word, 'after');
  }
}

// Borg*,* is-sindku*,* tkellem.
export function setOffApposition(noun: Word): void {
  const apposition = noun.find('appos');
  if (apposition) setOff(apposition);
}
