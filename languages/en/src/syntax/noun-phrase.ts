import { type NounRequest, type SyntaxRules, setOff, type Word } from '@kelma/core/plugin';
import { determine, settleNumber } from './determiners.ts';
import { possess } from './possession.ts';

function count(noun: Word, { quantity }: NounRequest): void {
  const numeral = quantity === undefined ? undefined : noun.find('nummod');
  if (!numeral) return;
  if (noun.base === 'compound') {
    // A *3-day* trip.
    noun.Number = 'Sing';
    const hyphen = numeral.add('-', 'PUNCT', 'punct');
    hyphen.place = 'after';
    hyphen.xpos = 'HYPH';
  } else if (noun.Class === 'uncountable') {
    // Three *pieces of* advice.
    const substance = noun.add(noun.lemma, 'NOUN', 'nmod');
    substance.Number = 'Sing';
    substance.add('of', 'ADP', 'case');
    for (const modifier of [...noun.all('amod'), ...noun.all('compound')])
      if (!modifier.numeral) substance.attach(modifier);
    noun.lemma = 'piece';
    noun.Class = undefined;
  }
}

// An *$8* ticket; the *September 7* meeting.
function putValuesFirst(noun: Word): void {
  for (const word of noun.all('nmod')) {
    if (word.rel === 'nmod' && word.canned && word.upos !== 'X' && !word.find('case')) word.rel = 'compound';
  }
}

// Mary*, the manager,* left.
function setOffApposition(noun: Word): void {
  const apposition = noun.find('appos');
  if (apposition) setOff(apposition);
}

export const nounRules: SyntaxRules<NounRequest> = {
  'settle the number': settleNumber,
  count,
  possess,
  determine,
  'put values first': putValuesFirst,
  'set off an apposition': setOffApposition,
};
