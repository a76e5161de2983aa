import { type NounRequest, type SyntaxRules, setOff, type Word } from '@kelma/core/plugin';
import { adverbClass, NEVER_ADJECTIVES } from '../lexicon/adverbs.ts';
import { determine, settleNumber } from './determiners.ts';
import { avoidHiddenGenitive, makeGenitive } from './genitive.ts';
import { possess } from './possession.ts';

/** Only adjectives and adverbs can change their side of a noun, and a word that can't be an adjective is none. */
function placeAttributes(noun: Word): void {
  for (const word of noun.dependents) {
    if (word.base === 'amod' && NEVER_ADJECTIVES.has(word.lemma))
      Object.assign(word, { upos: 'ADV', rel: 'advmod', Class: adverbClass(word.lemma) });
    if (word.lin === 0 || word.upos === 'ADV' || word.upos === 'ADJ') continue;
    word.place = undefined;
    word.lin = 0;
  }
}

const isPlain = (noun: Word): boolean =>
  !noun.canned && noun.upos !== 'PRON' && noun.dependents.every(({ base }) => base === 'compound' || base === 'nummod');

const NAMED = /(?:stadt|land|firma|datei|ordner|projekt|monat|fluss|insel|familie|programm)$/i;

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
