import { capitalised, type Word } from '@kelma/core/plugin';
import { adjectivalGender } from '../../lexicon/adjectival-nouns.ts';
import { isInfinitive } from '../../lexicon/conjugations.ts';
import { nounOf } from '../../lexicon/noun.ts';
import { SMALL } from '../../lexicon/numerals.ts';
import { ADJECTIVE_SUFFIX, PLAIN_ADJECTIVES } from '../../lexicon/treebanks.ts';
import { dativePlural } from '../../morphology/declension.ts';
import { startOfName } from '../../morphology/names.ts';

/** A tagger leaves the form of a word that it doesn't know as its lemma: *Käfigturmes*, *Paartänze*. */
function isFormOfNoun(word: Word): boolean {
  const { lemma } = word;
  if (nounOf(lemma).isSure && !/e[lr]?s$/.test(lemma)) return false;
  if (word.Number === 'Plur')
    return /(?:s|[äöü].{1,4}er?|e[lr]?n)$/.test(lemma) || (lemma.endsWith('e') && nounOf(lemma.slice(0, -1)).isSure);
  return (
    lemma.endsWith('ens') || (lemma.endsWith('s') && [1, 2].some((length) => nounOf(lemma.slice(0, -length)).isSure))
  );
}

/** *Das Beste* and *der Bayerische Wald* are tagged as nouns, but have an adjective's lemma. */
function isAdjectiveAsNoun({ lemma, xpos, base, Gender }: Word): boolean {
  if (!/^\p{Ll}/u.test(lemma) || xpos === 'NE' || xpos === 'ADJD' || xpos === 'TRUNC') return false;
  // *Das Verbrannte*.
  if (Gender === 'Neut' && /^(?:ge|ver).{3,}(?:t|en)$/.test(lemma) && !isInfinitive(lemma)) return true;
  return base === 'amod' || xpos === 'ADJA' || ADJECTIVE_SUFFIX.test(lemma) || PLAIN_ADJECTIVES.has(lemma);
}

/** The form of a noun that takes no ending, or has it already: *Raketen*-Antrieb, *Mio.*, *Paartänze*. */
function fixedForm(word: Word): string {
  const { lemma, base, upos } = word;
  const isFirstPart = base === 'compound' && upos === 'NOUN' && word.find('punct') && nounOf(lemma).isListed;
  if (isFirstPart && /(?:e|ung|heit|keit|schaft)$/.test(lemma)) return nounOf(lemma).link();
  // *Orangen*- und Olivenhaine.
  if (word.xpos === 'TRUNC' && upos === 'NOUN' && nounOf(lemma).isListed) return nounOf(lemma).link();
  // In den *1970ern*.
  if (/^\d+er$/.test(lemma) && word.Case === 'Dat' && word.Number === 'Plur' && base !== 'amod') return `${lemma}n`;
  if (
    (base === 'compound' && lemma !== 'Herr') ||
    base === 'amod' ||
    /^\P{Lu}|\.$|\p{Lu}$|^[^aeiouyäöüAEIOUÄÖÜ]+$/u.test(lemma)
  )
    return /^\p{Ll}{4,}$/u.test(lemma) ? capitalised(lemma) : lemma;
  if (upos !== 'NOUN' || !isFormOfNoun(word)) return '';
  return word.Number === 'Plur' && word.Case === 'Dat' ? dativePlural(lemma) : lemma;
}

/** *Am liebsten*, where a treebank has the noun *lieb* with no degree. */
function isSuperlative(word: Word): boolean {
  const isAfterAm = word.find('case')?.lemma === 'an' && word.find('det')?.lemma === 'der' && word.size === 3;
  return isAfterAm && word.Case === 'Dat' && word.Number === 'Sing' && /^\p{Ll}/u.test(word.lemma);
}

/** Mends what a tagger has made of a noun. */
export function normaliseNoun(word: Word): void {
  if (!word.source || word.form !== '') return;
  const { lemma } = word;
  // The *Jahre* of *zwei Jahre* is no singular.
  const isCounted = SMALL.indexOf(word.find('nummod')?.lemma ?? '') > 1 && word.find('det')?.Number !== 'Sing';
  if (word.upos === 'NOUN' && isCounted) word.Number = 'Plur';
  // *Vorsitzend* for *Vorsitzende*.
  const isCutShort = /^\p{Lu}.*(?:e[lr]?nd|t)$/u.test(lemma) && !nounOf(lemma).isSure;
  if (isCutShort && adjectivalGender(`${lemma.toLowerCase()}e`)) word.lemma += 'e';
  if (isSuperlative(word)) word.assign({ Degree: /[sz]t$|^ander/.test(lemma) ? undefined : 'Sup' }).upos = 'ADJ';
  else if (!isAdjectiveAsNoun(word)) word.form = fixedForm(word);
}

/** A treebank calls the nouns in *des Zweiten Weltkriegs* and *den Philharmonikern* names too. */
function isCommonNoun(name: Word, hasArticle: boolean): boolean {
  if (!nounOf(name.lemma).isSure || (name.base === 'appos' && !hasArticle)) return false;
  if (name.xpos === 'NN') return name.base !== 'flat' || name.Number === 'Plur';
  return name.xpos !== 'NE' && hasArticle && name.entry.kind !== 'place';
}

/** Says where a noun does not inflect as its tag suggests: as an `Adjective`, as a common `Noun`, or not at all. */
export function guessInflection(word: Word): void {
  const hasArticle = (noun: Word): boolean => (noun.find('det') ?? noun.find('amod')) !== undefined;
  // Mit *Euro*, 12 *Uhr*.
  const isCounted = word.entry.class === 'measure' && (word.find('nummod') || !word.find('det'));
  if (/^\p{Ll}/u.test(word.lemma)) word.set('Inflects', 'Adjective');
  else if (isCounted && word.Number === 'Plur') word.set('Inflects', 'No');
  else if (word.upos === 'NOUN') return;
  else if (isCommonNoun(word, hasArticle(word))) word.set('Inflects', 'Noun');
  // Des *Iran*, der *SPD*, *Sokrates*.
  else if (word.Number !== 'Plur' && (hasArticle(startOfName(word)) || /(?:[sßxz\p{Lu}]|ce)$/u.test(word.lemma)))
    word.set('Inflects', 'No');
}
