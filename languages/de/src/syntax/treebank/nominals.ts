import { capitalised, type Word } from '@kelma/core/plugin';
import { adjectivalGender } from '../../lexicon/adjectival-nouns.ts';
import { isInfinitive } from '../../lexicon/adjectives.ts';
import { nounOf } from '../../lexicon/nouns.ts';
import { isUnaccusative } from '../../lexicon/verbs.ts';
import { dativePlural } from '../../morphology/declension.ts';

const ADJECTIVE_SUFFIX = /(?:isch|lich|ig|end|ell|är|iv|ös|[in]al|bar|sam|haft|los|reich|voll|frei|iert|ge.+t)$/;
const ENDS_BY_CHANCE =
  /(?:[ae]uer|sicher|sauber|bitter|[eo]cker|munter|finster|düster|heiter|mager|hager|tapfer|clever|inner|äußer|^ober|^unter|vorder|hinter|mittler|ander|sonder|weiter|letzter|nächster|erster|erer|schwer|leer|quer|quem|trem)$/;
const ADJECTIVE_ENDING = /e[mnrs]?$/;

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

/** An adjective before its noun declines, and one that stands for a noun; any other has no use for a case. */
function declines(word: Word): boolean {
  const { xpos, base } = word;
  if (!word.source) return true;
  if (xpos === 'ADJD' || xpos === 'ADV' || word.upos === 'ADV' || base === 'compound' || base === 'advmod')
    return false;
  // In *ganz* Amerika.
  if (word.lemma === 'ganz' && word.head?.upos === 'PROPN' && !word.head.find('det')) return false;
  if (xpos === 'ADJA' || word.find('det')) return true;
  if (base === 'conj') return word.head?.upos === 'ADJ' ? declines(word.head) : word.Case !== undefined;
  if (base === 'amod') return word.head?.upos !== 'ADJ' || word.Case !== undefined;
  return word.Case !== undefined && !word.find('cop');
}

/** *New*, *US*, *riesigen*, *früher*: no ending can be added to these. */
function isFinished(word: Word, isDeclined: boolean): boolean {
  const { lemma } = word;
  if (!isDeclined) return word.Degree === 'Cmp' && /(?:her|ger|mehr|ter)$/.test(lemma) && word.upos === 'ADV';
  if (/^\p{Lu}[^-]*$/u.test(lemma) && !ADJECTIVE_SUFFIX.test(lemma) && !/^(?:Deutsch|Neu|Alt|Groß|Klein)$/.test(lemma))
    return true;
  if (/e[mrs]$/.test(lemma) && word.Degree !== 'Cmp' && !ENDS_BY_CHANCE.test(lemma)) return true;
  // *Eigen* and *gehalten* only seem to have one.
  if (lemma.endsWith('en') && !isInfinitive(lemma)) return false;
  return ADJECTIVE_ENDING.test(lemma) && ADJECTIVE_SUFFIX.test(lemma.replace(ADJECTIVE_ENDING, ''));
}

export function normaliseAdjective(word: Word): void {
  // As adverbs, these are nearly always comparatives that the treebank leaves unmarked.
  if (word.source && word.upos === 'ADV' && /^(?:spät|lieb|fern)$/.test(word.lemma) && !word.find('advmod'))
    word.Degree ??= 'Cmp';
  const isDeclined = declines(word);
  if (!isDeclined) {
    word.Case = undefined;
    if (word.base === 'amod') word.rel = 'advmod:attr';
  }
  if (!word.source || word.form !== '') return;
  // *Abends* has the lemma *Abend*.
  if (word.upos === 'ADV' && /^\p{Lu}.*(?:tag|bend|acht|orgen|woch)$|^(?:Abend|Nacht)$/u.test(word.lemma))
    word.form = `${word.lemma.toLowerCase()}s`;
  else if (/^\d+$/.test(word.lemma) && word.base === 'amod') word.form = `${word.lemma}.`;
  else if (isFinished(word, isDeclined)) word.form = word.lemma;
  // *Ist unterteilt* has the lemma *unterteilen*.
  else if ((word.upos === 'ADJ' || word.xpos === 'ADJD' || word.xpos === 'VVPP') && isInfinitive(word.lemma)) {
    word.VerbForm = 'Part';

    if (isDeclined && word.find('obj') && !isUnaccusative(word.lemma)) word.Tense ??= 'Pres';
  }
}
