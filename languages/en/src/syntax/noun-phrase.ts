import { type NounRequest, type SyntaxRules, setOff, type Word } from '@kelma/core/plugin';
import { determine, settleNumber } from './determiners.ts';
import { possess } from './possession.ts';
import { count } from './quantities.ts';

// An *$8* ticket; the *September 7* meeting.
function putValuesFirst(noun: Word): void {
  for (const word of noun.all('nmod')) {
    if (word.rel === 'nmod' && word.canned && word.upos !== 'X' && !word.find('case')) word.rel = 'compound';
  }
}

// Mary*, the manager,* left; but room *12*, the file *notes.txt*.
function setOffApposition(noun: Word): void {
  const apposition = noun.find('appos');
  const isLabel =
    apposition?.canned && noun.upos === 'NOUN' && (apposition.upos === 'NUM' || !apposition.form.includes(' '));
  if (apposition && !isLabel) setOff(apposition);
}

export const nounRules: SyntaxRules<NounRequest> = {
  'settle the number': settleNumber,
  count,
  possess,
  determine,
  'put values first': putValuesFirst,
  'set off an apposition': setOffApposition,
};
