import { type NounRequest, type SyntaxRules, setOff, type Word, wordSet } from '@kelma/core/plugin';
import { DUALS, INALIENABLE, INALIENABLE_PLURALS, PLACES_WITH_ARTICLE } from '../lexicon/nouns.ts';
import { POSSESSOR } from '../morphology/persons.ts';
import { addArticle, addPrepositionToEach, isBarePronoun } from './function-words.ts';
import { count, settleNumber } from './number.ts';
import { canSuffix, resumeDependents, suffix } from './pronouns.ts';

function takesPossessorDirectly(noun: Word, { det, quantity }: NounRequest): boolean {
  if (noun.upos !== 'NOUN' || quantity !== undefined || (det !== undefined && det !== 'definite' && det !== 'all'))
    return false;
  if (noun.Class === 'inalienable') return true;
  return (noun.Number === 'Plur' ? INALIENABLE_PLURALS : INALIENABLE).has(noun.lemma) && !noun.dependents.some(leads);
}

/** It stands before the noun, and needs an article: *l-ewwel iben tiegħi*. */
const leads = ({ Class, Degree }: Word): boolean =>
  Class === 'ordinal' || Class === 'prenominal' || Class === 'superlative' || Degree === 'Sup';

// *Ommi*, *omm it-tifel*; il-karozza *tiegħi*, il-karozza *tat-tifel*.
function possess(noun: Word, request: NounRequest): void {
  const possessor = noun.find('nmod:poss');
  if (!possessor) return;
  const isDirect = takesPossessorDirectly(noun, request) && !possessor.find('case');
  if (isDirect && canSuffix(noun, possessor)) suffix(noun, possessor, POSSESSOR);
  else if (
    isDirect &&
    possessor.upos !== 'PRON' &&
    !possessor.canned &&
    noun.Number === 'Sing' &&
    !noun.find('amod') &&
    !noun.find('compound')
  ) {
    noun.Definite = 'Cons';
  } else {
    if (isBarePronoun(possessor)) possessor.Poss = 'Yes';
    else addPrepositionToEach(possessor, "ta'");
    request.det ??= 'definite';
    return;
  }
  // Its possessor makes it definite.
  noun.Definite ??= 'Def';
  noun.Class = 'possessed';
  if (noun.Number === 'Plur' && DUALS.has(noun.lemma)) noun.Number = 'Dual';
}

const RANKS = wordSet('ewwel aħħar istess uniku');

const isRank = ({ Class, lemma }: Word): boolean =>
  Class === 'ordinal' || Class === 'superlative' || (Class === 'prenominal' && RANKS.has(lemma));

function determine(noun: Word, { det, quantity }: NounRequest): void {
  if (det === 'this' || det === 'that') noun.add(det === 'this' ? 'dan' : 'dak', 'DET', 'det').PronType = 'Dem';
  else if (det === 'all') noun.add('kollu', 'DET', 'det');
  else if (det === 'every') noun.add('kull', 'DET', 'det');
  else if (det === 'some') noun.add('xi', 'DET', 'det');
  else if (det === 'which') noun.add('liema', 'DET', 'det').PronType = 'Int';
  else if (det === 'howMany') {
    const isCounted = noun.Class !== 'mass' && noun.Number === 'Sing' && quantity === undefined;
    noun.add(isCounted ? 'kemm-il' : 'kemm', 'DET', 'det').PronType = 'Int';
  } else if (det === 'no') {
    addArticle(noun);
    noun.add('ebda', 'DET', 'det').PronType = 'Neg';
    return;
  }
  const isDefinite = det === 'definite' || det === 'this' || det === 'that' || det === 'all';
  const needsArticle =
    noun.upos === 'PROPN'
      ? noun.Definite === 'Def' ||
        PLACES_WITH_ARTICLE.has(noun.lemma) ||
        noun.getRare('Article') === 'Yes' ||
        (isDefinite && det !== 'all')
      : isDefinite || (det === undefined && noun.Definite === 'Def');
  // *It-tielet ktieb*, *l-akbar dar*: a rank has the article, whatever the determiner.
  const isRanked = noun.dependents.some(isRank);
  if (noun.Class === 'possessed' || !(needsArticle || (isRanked && det !== 'every' && det !== 'some'))) return;
  noun.Definite = 'Def';
  addArticle(noun);
}

// Id-dar *il*-kbira; but is-sistema elettorali, and id-dar kbira ħafna.
function repeatArticle(noun: Word): void {
  if (noun.Definite !== 'Def') return;
  for (const first of noun.all('amod')) {
    const adjectives = [first, ...first.all('conj')];
    if (adjectives.every(repeatsArticle)) for (const adjective of adjectives) addArticle(adjective);
  }
}

function repeatsArticle({ upos, Class, place, dependents }: Word): boolean {
  const isAlone = dependents.every(({ base }) => base === 'conj' || base === 'cc' || base === 'punct');
  return upos === 'ADJ' && Class === undefined && place !== 'before' && isAlone;
}

// Messaġġ *ta'* żball, il-bieb *tal*-kċina: there are no compounds.
function linkCompounds(noun: Word): void {
  for (const modifier of noun.all('compound')) {
    modifier.rel = 'nmod';
    if (modifier.upos === 'PROPN' && !modifier.find('det')) {
      modifier.rel = 'flat';
      continue;
    }
    if (
      noun.Definite === 'Def' &&
      modifier.upos === 'NOUN' &&
      !modifier.find('det') &&
      !modifier.find('nummod') &&
      !modifier.Definite
    ) {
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
  if (noun.base === 'conj' || noun.find('case')) return;
  if (noun.Case === 'Dat') addPrepositionToEach(noun, 'lil');
  else if (noun.Case === 'Gen' && noun.rel !== 'nmod:poss') addPrepositionToEach(noun, "ta'");
}

function setOffApposition(noun: Word): void {
  const apposition = noun.find('appos');
  if (apposition) setOff(apposition);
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
