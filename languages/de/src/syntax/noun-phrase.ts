import { isNoun, type NounRequest, type SyntaxRules, type Word, when } from '@kelma/core/plugin';
import { APPROXIMATING } from '../lexicon/adverbs.ts';
import { entryOf } from '../lexicon/entry.ts';
import { isAcronym } from '../lexicon/noun.ts';
import { FIRST_PART } from '../marks.ts';
import { attributeRules } from './attributes.ts';
import { determine, settleNumber } from './determiners.ts';
import { elideNoun } from './ellipsis.ts';
import { avoidHiddenGenitive, makeGenitive } from './genitive.ts';
import { preferGenitive } from './portions.ts';
import { possess } from './possession.ts';

// Von *etwa 10* Minuten: the adverb belongs to the number, and so follows the preposition.
function qualifyNumber(noun: Word): void {
  const number = noun.find('advmod') && noun.find('nummod');
  number?.adopt(noun, ({ base, lemma, place }) => base === 'advmod' && !place && APPROXIMATING.has(lemma));
}

const isPlain = (noun: Word): boolean =>
  !noun.canned && noun.upos !== 'PRON' && noun.dependents.every(({ base }) => base === 'compound' || base === 'nummod');

/** *Lohn- und Material*kosten. */
function isPlainList(first: Word): boolean {
  const isLink = ({ rel }: Word): boolean => rel === 'conj' || rel === 'cc' || rel === 'punct';
  const isBare = (noun: Word): boolean => isNoun(noun) && !noun.canned && noun.dependents.every(isLink);
  return first.find('conj') !== undefined && isBare(first) && first.all('conj').every(isBare);
}

/** *Die Stadt Berlin* and *Präsident Müller*, but *der SPD-Sprecher*. */
function takesName(noun: Word, name: Word): boolean {
  if (entryOf(noun).naming) return true;
  return noun.Kind === 'person' && (name.Kind ? name.Kind === 'person' : !isAcronym(name.lemma));
}

// Die *Fehler*meldung; ein Glas *Wasser*; die Stadt *Berlin*; die Meldung *des Servers*.
function joinNouns(noun: Word): void {
  for (const modifier of noun.all('compound')) {
    const isContent = (noun.Class === 'measure' || noun.Class === 'container') && !modifier.find('det');
    const isName = modifier.upos === 'PROPN' && isPlain(modifier) && takesName(noun, modifier);
    if (isContent || isName) modifier.rel = 'appos';
    else if (isPlain(modifier) && !noun.lemma.includes(' ')) modifier.mark(FIRST_PART);
    else if (isPlainList(modifier) && !noun.lemma.includes(' '))
      for (const part of [modifier, ...modifier.all('conj')]) part.mark(FIRST_PART);
    else makeGenitive(modifier);
  }
}

export const nounRules: SyntaxRules<NounRequest> = {
  'settle the number': settleNumber,
  possess: when('nmod', possess),
  determine,
  ...attributeRules,
  'join an adverb to its number': when('advmod', qualifyNumber),
  'join nouns': when('compound', joinNouns),
  'leave the noun unsaid': when('elision', elideNoun),
  'put a whole in the genitive': when('case', preferGenitive),
  'avoid a genitive that would not show': when('case', avoidHiddenGenitive),
};
