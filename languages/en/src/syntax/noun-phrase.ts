import {
  type NounRequest,
  qualifyQuantity,
  type SyntaxContext,
  type SyntaxRules,
  setOffApposition,
  type Word,
  when,
} from '@kelma/core/plugin';
import { SHIFTED } from '../marks.ts';
import { closeDates } from './dates.ts';
import { determine, settleNumber } from './determiners.ts';
import { followQuantifier, standAlone } from './portions.ts';
import { possess } from './possession.ts';
import { count } from './quantities.ts';
import { elideHead } from './unsaid-nouns.ts';

// *Queen*, for a feminine *king*. A noun with no gender of its own has a counterpart for a woman: *chairwoman*.
function chooseCounterpart(noun: Word, _: NounRequest, { lookUp }: SyntaxContext): void {
  const { counterpart, gender = 'Masc' } = noun.entry;
  if (!counterpart || noun.Gender !== (gender === 'Masc' ? 'Fem' : 'Masc')) return;
  noun.lemma = counterpart;
  lookUp(noun);
}

// An *$8* ticket; the *September 7* meeting.
function putValuesFirst(noun: Word): void {
  for (const word of noun.all('nmod')) {
    if (word.rel === 'nmod' && word.canned && word.upos !== 'X' && !word.find('case')) word.rel = 'compound';
  }
}

// The man who left*, a stranger*: what tells which one is meant comes before an aside.
function shiftApposition(noun: Word): void {
  const apposition = noun.upos === 'NOUN' ? noun.find('appos') : undefined;
  if (apposition?.find('punct') && noun.all('acl').some((clause) => !clause.find('punct'))) apposition.mark(SHIFTED);
}

export const nounRules: SyntaxRules<NounRequest> = {
  'choose the counterpart': chooseCounterpart,
  'follow a quantifier': when(['det', 'case'], followQuantifier),
  'a quantifier stands alone': standAlone,
  'settle the number': settleNumber,
  'qualify the quantity': when('nummod', qualifyQuantity),
  count: when('nummod', count),
  possess,
  'elide the head': when('elision', elideHead),
  determine,
  'put values first': when('nmod', putValuesFirst),
  'close a date': when(['nmod', 'appos'], closeDates),
  'set off an apposition': when('appos', setOffApposition()),
  'shift an apposition': when('appos', shiftApposition),
};
