import { capitalised, type Word } from '@kelma/core/plugin';
import { adjectivalGender } from '../../lexicon/adjectival-nouns.ts';
import { nounOf } from '../../lexicon/nouns.ts';
import { dativePlural } from '../../morphology/declension.ts';
import { ADJECTIVE_SUFFIX } from './adjectives.ts';

/** A tagger leaves the form of a word that it doesn't know as its lemma: *Käfigturmes*, *Paartänze*. */
function isFormOfNoun(word: Word): boolean {
  const { lemma } = word;
  if (nounOf(lemma).isSure && !/e[lr]?s$/.test(lemma)) return false;
  if (word.Number === 'Plur')
    return /(?:s|[äöü].{1,4}er?|e[lr]?n)$/.test(lemma) || (lemma.endsWith('e') && nounOf(lemma.slice(0, -1)).isSure);
  return lemma.endsWith('s') && [1, 2].some((length) => nounOf(lemma.slice(0, -length)).isSure);
}

/** *Das Beste* and *der Bayerische Wald* are tagged as nouns, but have an adjective's lemma. */
function isAdjectiveAsNoun(word: Word): boolean {
  if (!/^\p{Ll}/u.test(word.lemma)) return false;
  return (
    word.base === 'amod' ||
    word.xpos === 'ADJA' ||
    ADJECTIVE_SUFFIX.test(word.lemma) ||
    /^(?:deutsch|gut|ander|erst|letzt|lang|kurz|neu|alt|groß|klein|grün|rot|weit|nah|stark|häufig|lieb|gering|wenig|meist|frei)$/.test(
      word.lemma,
    )
  );
}

function keepAsItIs(word: Word): void {
  const { lemma } = word;
  word.form = word.Number === 'Plur' && word.Case === 'Dat' ? dativePlural(lemma) : lemma;
}

/** Mends the lemma of a noun, or keeps one that has its ending already: *Paartänze*, *Mio.* */
export function normaliseNoun(word: Word): void {
  if (!word.source || word.form !== '') return;
  // *Vorsitzend* for *Vorsitzende*.
  if (
    /^\p{Lu}.*(?:e[lr]?nd|t)$/u.test(word.lemma) &&
    !nounOf(word.lemma).isSure &&
    adjectivalGender(`${word.lemma.toLowerCase()}e`)
  )
    word.lemma += 'e';
  if (isAdjectiveAsNoun(word)) return;
  if (
    (word.base === 'compound' && word.lemma !== 'Herr') ||
    word.base === 'amod' ||
    /^\P{Lu}|\.$|\p{Lu}$/u.test(word.lemma)
  ) {
    word.form = /^\p{Ll}{4,}$/u.test(word.lemma) ? capitalised(word.lemma) : word.lemma;
  } else if (word.upos === 'NOUN' && isFormOfNoun(word)) keepAsItIs(word);
}
