import type { NounRequest, SyntaxRules, Word } from '@kelma/core/plugin';
import { count, settleNumber } from './counting.ts';
import { addArticle, determine, repeatArticle } from './determiners.ts';
import { possess } from './possession.ts';
import { addPrepositionToEach } from './prepositions.ts';
import { setOffApposition } from './punctuation.ts';
import { resumeDependents } from './relatives.ts';

function isBareNoun(word: Word): boolean {
  return word.upos === 'NOUN' && !word.Definite && !word.find('det') && !word.find('nummod');
}

// Messaġġ *ta'* żball, il-bieb *tal*-kċina: there are no compounds.
function linkCompounds(noun: Word): void {
  for (const modifier of noun.all('compound')) {
    modifier.rel = 'nmod';
    if (modifier.upos === 'PROPN' && !modifier.find('det')) {
      modifier.rel = 'flat';
      continue;
    }
    if (noun.Definite === 'Def' && isBareNoun(modifier)) {
      modifier.Definite = 'Def';
      addArticle(modifier);
      repeatArticle(modifier);
    }
    addPrepositionToEach(modifier, "ta'");
    modifier.Class = 'compound';
  }
}

// *Lit*-tifel, *tat*-tifel: a phrase that stands alone shows its case by a preposition.
function showCase(noun: Word): void {
  if (!noun.Case || noun.base === 'conj' || noun.find('case')) return;
  if (noun.Case === 'Dat') addPrepositionToEach(noun, 'lil');
  else if (noun.Case === 'Gen' && noun.rel !== 'nmod:poss') addPrepositionToEach(noun, "ta'");
}

export const nounRules: SyntaxRules<NounRequest> = {
  'settle the number': settleNumber,
  'resume a gap': resumeDependents,
  count,
  possess,
  determine,
  'repeat the article': repeatArticle,
  'link compounds': linkCompounds,
  'show the case': showCase,
  'set off an apposition': setOffApposition,
};
