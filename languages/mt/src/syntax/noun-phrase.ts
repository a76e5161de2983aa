import type { NounRequest, Relation, SyntaxRules, Word } from '@kelma/core/plugin';
import { adverbClass, BEFORE_A_NUMBER } from '../lexicon/adverbs.ts';
import { count, settleNumber } from './counting.ts';
import { addArticle, determine, repeatArticle } from './determiners.ts';
import { possess } from './possession.ts';
import { fitPredicate } from './predicates.ts';
import { addPrepositionToEach } from './prepositions.ts';
import { setOffApposition } from './punctuation.ts';
import { resumeDependents } from './relatives.ts';

function isBareNoun(word: Word): boolean {
  return word.upos === 'NOUN' && !word.Definite && !word.find('det') && !word.find('nummod');
}

// *Madwar* 100 persuna; 3 oġġetti *biss*; il-logħba *tal-bieraħ*: a tree doesn't say that these are adverbs.
function placeAdverbs(noun: Word, { quantity }: NounRequest): void {
  for (const word of noun.dependents) {
    const { base, lemma } = word;
    if ((base !== 'amod' && base !== 'advmod') || word.canned) continue;
    const kind = adverbClass(lemma);
    if (quantity !== undefined && BEFORE_A_NUMBER.has(lemma)) asAdverb(word, 'amod', 'prenominal');
    else if (base === 'advmod') continue;
    else if (kind === 'place' || lemma === 'biss' || lemma === 'ukoll') asAdverb(word, 'advmod', kind);
    else if (kind === 'time' && lemma !== 'ilu') addPrepositionToEach(asAdverb(word, 'nmod', kind), "ta'");
  }
}

function asAdverb(word: Word, rel: Relation, Class: string | undefined): Word {
  word.upos = 'ADV';
  word.rel = rel;
  word.Class = Class;
  return word;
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
  'fit a predicate to its subject': fitPredicate,
  'settle the number': settleNumber,
  'resume a gap': resumeDependents,
  'place adverbs': placeAdverbs,
  count,
  possess,
  determine,
  'link compounds': linkCompounds,
  'show the case': showCase,
  'set off an apposition': setOffApposition,
};
