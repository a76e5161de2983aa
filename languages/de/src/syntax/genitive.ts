import { addPreposition, type NounRequest, type Word } from '@kelma/core/plugin';
import { prepositionOf } from '../agreement/case.ts';
import { DATIVE_INSTEAD, governedCase } from '../lexicon/prepositions.ts';
import { PERSONAL_PRONOUNS } from '../lexicon/pronouns.ts';
import { declensionOf } from '../morphology/nouns.ts';
import { mergePreposition } from './pronouns.ts';

const UNINFLECTED = new Set(['etwas', 'viel']);

/** A genitive needs a word that shows it: *des Wassers*, *kalten Wassers*; not *Wassers*, nor *drei Tage*. */
function showsGenitive(noun: Word): boolean {
  if (noun.upos !== 'NOUN' && noun.upos !== 'PROPN') return false;
  const shows = (word: Word): boolean =>
    word.base === 'det'
      ? word.upos !== 'PRON' && (noun.Number === 'Plur' || !UNINFLECTED.has(word.lemma))
      : word.base === 'amod' || (word.numeral?.value === 1 && word.base === 'nummod');
  return noun.dependents.some(shows) || (noun.upos === 'NOUN' && declensionOf(noun).adjectivalStem !== undefined);
}

/** Makes a phrase the attribute after its noun: das Dach *des Hauses*, der Preis *von Äpfeln*. */
export function makeGenitive(phrase: Word): void {
  phrase.rel = 'nmod';
  if (phrase.find('case') || phrase.Case !== undefined) return;
  if (phrase.upos === 'ADV' || ![phrase, ...phrase.all('conj')].every(showsGenitive)) {
    addPreposition(phrase, 'von');
    mergePreposition(phrase);
  }
}

// Wegen *Fehlern*, innerhalb *von* drei Tagen.
export function avoidHiddenGenitive(noun: Word): void {
  const preposition = noun.Case === undefined ? prepositionOf(noun) : undefined;
  if (!preposition || governedCase(preposition.lemma) !== 'Gen' || showsGenitive(noun)) return;
  if (DATIVE_INSTEAD.has(preposition.lemma)) noun.Case = 'Dat';
  else noun.add('von', 'ADP', 'case').markup = preposition.markup;
}

/** *Mein*, *Annas*, *dessen* and *wessen* stand where the article would. */
function canDetermine(possessor: Word): boolean {
  if (possessor.upos === 'PRON')
    return possessor.dependents.length === 0 && possessor.PronType !== 'Ind' && possessor.PronType !== 'Neg';
  const isBareName = (name: Word): boolean =>
    name.upos === 'PROPN' &&
    !name.canned &&
    name.dependents.every(({ base }) => base === 'conj' || base === 'cc' || base === 'punct');
  return isBareName(possessor) && possessor.all('conj').every(isBareName);
}

export function becomePossessive(pronoun: Word): void {
  const possessive = PERSONAL_PRONOUNS.get(pronoun.lemma)?.possessive;
  if (!possessive) return;
  pronoun.set('Number[psor]', pronoun.Number);
  pronoun.assign({ Poss: 'Yes', Number: undefined, Gender: undefined, Case: undefined });
  pronoun.lemma = possessive;
  pronoun.upos = 'DET';
  pronoun.rel = 'det:poss';
}

// *Mein* Buch, *Annas* Buch, das Buch *des Lehrers*, ein Buch *von mir*.
export function possess(noun: Word, request: NounRequest): void {
  const possessor = noun.find('nmod:poss');
  if (!possessor) return;
  const { det } = request;

  const isDefinite =
    det === undefined ||
    det === 'definite' ||
    (det === 'all' && noun.Number === 'Plur' && possessor.PronType === 'Prs');
  if (isDefinite && canDetermine(possessor)) {
    if (det === 'definite') request.det = undefined;
    becomePossessive(possessor);
    return;
  }
  if (request.quantity === undefined) request.det ??= 'definite';
  makeGenitive(possessor);
}
