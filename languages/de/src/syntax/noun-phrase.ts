import { type NounRequest, type SyntaxRules, setOff, type Word } from '@kelma/core/plugin';
import { NAMES_WITH_ARTICLE } from '../lexicon/names.ts';
import { nounOf } from '../lexicon/nouns.ts';
import { placeAttributes } from './arrangement.ts';
import { avoidHiddenGenitive, makeGenitive, possess } from './genitive.ts';
import { addAdverb, addArticle } from './words.ts';

function isMass(noun: Word): boolean {
  const countable = noun.getRare('Countable');
  return countable === undefined ? noun.upos === 'PROPN' || nounOf(noun.lemma).isMass : countable === 'No';
}

const PLURAL_SPECIFIER = /^(?:mehrere|viele|wenige|beide|einige|etliche|sämtliche|alle)$/;

function settleNumber(noun: Word, { det, quantity }: NounRequest): void {
  if (det === 'every' && quantity === undefined && nounOf(noun.lemma).gender) noun.Number = 'Sing';
  const specifier = noun.find('det');
  if (specifier && PLURAL_SPECIFIER.test(specifier.lemma)) noun.Number ??= 'Plur';
  noun.Number ??= (det === 'howMany' || det === 'all') && !isMass(noun) ? 'Plur' : 'Sing';
}

/** *Die Schweiz*, *das schöne Berlin*. */
export function needsArticle(noun: Word): boolean {
  if (noun.upos !== 'PROPN' || noun.find('det') || noun.find('nmod:poss') || noun.base === 'compound') return false;
  const listed = noun.getRare('Article');
  if (listed !== undefined) return listed === 'Yes';
  if (noun.Kind === 'place' && NAMES_WITH_ARTICLE.has(noun.lemma)) return true;
  // On its own, *liebe Anna* addresses her.
  return noun.find('amod') !== undefined && (noun.Kind === 'place' || noun.head !== undefined);
}

function determinerOf(noun: Word, { det, quantity }: NounRequest): string | undefined {
  const isPlural = noun.Number === 'Plur';
  switch (det) {
    case 'indefinite':
      return isPlural || quantity !== undefined ? undefined : 'ein';
    case 'this':
      return 'dieser';
    case 'that':
      return 'jener';
    case 'no':
      return 'kein';
    case 'some':
      if (quantity !== undefined) return undefined;
      return isPlural ? 'einige' : isMass(noun) ? 'etwas' : 'irgendein';
    case 'every':
      return isPlural ? 'alle' : 'jeder';
    case 'all':
      return 'alle';
    case 'which':
      return 'welcher';
    case 'howMany':
      return 'viel';
    default:
      return undefined;
  }
}

function determine(noun: Word, request: NounRequest): void {
  const { det, quantity } = request;
  // *Das ganze Geld*.
  const isWhole = det === 'all' && noun.Number !== 'Plur';
  if (isWhole) noun.add('ganz', 'ADJ', 'amod').Class = 'determining';
  if (det === 'definite' || isWhole || (det === undefined && needsArticle(noun))) {
    addArticle(noun);
    return;
  }
  if (det === 'some' && quantity !== undefined) addAdverb(noun.find('nummod') as Word, 'etwa');
  const lemma = determinerOf(noun, request);
  if (lemma === undefined) return;
  const determiner = noun.add(lemma, 'DET', 'det');
  if (lemma === 'ein') {
    determiner.Definite = 'Ind';
    determiner.PronType = 'Art';
  } else if (det === 'howMany') addAdverb(determiner, 'wie').PronType = 'Int';
}

const isPlain = (noun: Word): boolean =>
  !noun.canned && noun.upos !== 'PRON' && noun.dependents.every(({ base }) => base === 'compound' || base === 'nummod');

// Die *Fehler*meldung; ein Glas *Wasser*; die Stadt *Berlin*; die Meldung *des Servers*.
function joinNouns(noun: Word): void {
  for (const modifier of noun.all('compound')) {
    const isContent = (noun.Class === 'measure' || noun.Class === 'container') && !modifier.find('det');
    const isName = modifier.upos === 'PROPN' && isPlain(modifier) && (noun.Kind === 'person' || NAMED.test(noun.lemma));
    if (isContent || isName) modifier.rel = 'appos';
    else if (isPlain(modifier) && !noun.lemma.includes(' ')) modifier.Class = 'first part';
    else makeGenitive(modifier);
  }
}

const NAMED = /(?:stadt|land|firma|datei|ordner|projekt|monat|fluss|insel|familie|programm)$/i;

// Anna, *meine Chefin*, kommt; but meine Chefin *Anna* kommt.
function setOffApposition(noun: Word): void {
  const apposition = noun.find('appos');
  if (!apposition) return;
  const isName = apposition.canned || (apposition.upos === 'PROPN' && apposition.dependents.length === 0);
  if (!(isName && noun.upos === 'NOUN' && noun.find('nmod') === undefined)) setOff(apposition);
}

// Ein Tag, *kalt und grau*, begann.
function setOffLateAdjectives(noun: Word): void {
  for (const word of noun.dependents)
    if (word.place === 'after' && word.base === 'amod' && word.dependents.length > 0) setOff(word);
}

function arrangeAttributes(noun: Word): void {
  if (noun.dependents.every(({ base }) => base === 'det')) return;
  placeAttributes(noun);
  setOffApposition(noun);
  setOffLateAdjectives(noun);
  joinNouns(noun);
  avoidHiddenGenitive(noun);
}

export const nounRules: SyntaxRules<NounRequest> = {
  'settle the number': settleNumber,
  possess,
  determine,
  'arrange the attributes': arrangeAttributes,
};
