import type { Determiner } from '@kelma/core';
import { type Features, memoise, type NounRequest, setOff, type Word, wordList } from '@kelma/core/plugin';
import type { PersonalPronouns } from '../lexicon/pronouns.ts';
import type { Rule, SyntaxDifferences } from './differences.ts';
import { govern, prepositionOf } from './prepositions.ts';
import { isLonePronoun } from './pronouns.ts';

const PRON_TYPES: Readonly<Record<Determiner, string>> = {
  definite: 'Art',
  indefinite: 'Art',
  partitive: 'Art',
  this: 'Dem',
  that: 'Dem',
  no: 'Neg',
  some: 'Ind',
  every: 'Tot',
  all: 'Tot',
  which: 'Int',
  howMany: 'Int',
};

const isBare = (noun: Word, det: Determiner | undefined): boolean =>
  det === undefined && noun.upos === 'NOUN' && !noun.find('case') && !noun.find('nmod:poss');

// *Cela* marche; eu gosto *disso*.
const recognisePronoun: Rule<NounRequest> = (noun, { det }, { nouns, words }) => {
  if (det !== undefined || !nouns.pronouns?.has(noun.lemma)) return;
  const { nobody, nothing } = words.indefinitePronouns;
  noun.upos = 'PRON';
  if (noun.lemma === nobody || noun.lemma === nothing) noun.PronType = 'Neg';
  for (const adjective of noun.all('amod')) adjective.place ??= 'after';
};

/** A `value` with a date. */
export const isDate = ({ canned, upos }: Word): boolean => canned && upos === 'PROPN';

/** *Chaque* jour, *aucun* jour; *tous les* jours, *combien de* jours; but *combien d'*eau. */
const settleNumber: Rule<NounRequest> = (noun, { det, quantity }, { nouns }) => {
  // Elles sont *avocates*: agreement decides.
  if (quantity !== undefined || (noun.base === 'xcomp' && noun.Kind === 'person' && isBare(noun, det))) return;
  const isAlwaysPlural = noun.Number === 'Plur' && noun.lemma.endsWith('s');
  if ((det === 'every' || det === 'no') && !isAlwaysPlural) noun.Number = 'Sing';
  const specifier = noun.find('det');
  const isSeveral = det === 'howMany' || det === 'all' || (specifier && nouns.pluralSpecifiers?.has(specifier.lemma));
  const isCounted = isSeveral && noun.Class !== 'mass' && noun.upos === 'NOUN';
  noun.Number ??= isCounted ? 'Plur' : 'Sing';
};

// Deux millions *de* personnes.
const count: Rule<NounRequest> = (noun, { quantity }, { words }) => {
  const numeral = quantity === undefined ? undefined : noun.find('nummod');
  if (quantity === undefined || !numeral?.numeral?.spell) return;
  const last = typeof quantity === 'number' ? quantity : quantity.max;
  if (last > 0 && last < 1e15 && last % 1e6 === 0) numeral.add(words.of, 'ADP', 'fixed');
};

// *La* France, but Cuba; *le* Paris de mon enfance.
const articleOfName: Rule<NounRequest> = (name, request) => {
  if (name.upos !== 'PROPN') return;
  const isLabel = name.base === 'compound' || (name.base === 'root' && !name.find('case'));
  if (name.Class === 'with article' && !isLabel) request.det ??= 'definite';
  if (name.Class === 'without article' && request.det === 'definite' && !hasModifier(name)) request.det = undefined;
};

/** Whether something narrows a noun down: an adjective, a complement, a relative clause. */
export function hasModifier(noun: Word): boolean {
  return noun.dependents.some(({ base }) => base === 'amod' || base === 'nmod' || base === 'acl');
}

/** Turns a personal pronoun into the possessive determiner of its head. */
export function makePossessive(pronoun: Word, pronouns: PersonalPronouns): void {
  const { possessive, person, number } = pronouns.of(pronoun.lemma) ?? pronouns.reflexive;
  pronoun.setDependents([]);
  pronoun.lemma = possessive;
  pronoun.upos = 'DET';
  pronoun.rel = 'det:poss';
  pronoun.Poss = 'Yes';
  pronoun.Class = undefined;
  pronoun.Person = pronoun.Number = pronoun.Gender = pronoun.Case = undefined;
  pronoun.set('Person[psor]', person);
  pronoun.set('Number[psor]', number);
}

// *Mon* livre, *tous mes* livres; le livre *de Marie*; un ami *à moi*, um amigo *meu*.
const possess: Rule<NounRequest> = (noun, request, language) => {
  if (noun.Case === 'Gen' && noun.base === 'root' && !prepositionOf(noun)) govern(noun, language.words.of, language);
  const possessor = noun.find('nmod:poss');
  if (!possessor) return;
  const { det = 'definite' } = request;
  const { latePossessive, articleBeforePossessive } = language.nouns;
  const isPronoun = possessor.PronType === 'Prs' && !possessor.find('conj') && !possessor.find('case');
  const isDeterminer = det === 'definite' || det === 'all';
  const keepsArticle = articleBeforePossessive && request.det === 'definite';
  request.det = isPronoun && det === 'definite' && !keepsArticle ? undefined : det;
  if (isPronoun && (isDeterminer || !latePossessive)) {
    makePossessive(possessor, language.pronouns);
    if (!isDeterminer) possessor.place = 'after';
    return;
  }
  // A gap keeps its relation, for *cujo*.
  if (possessor.PronType !== 'Rel') possessor.rel = 'nmod';
  const preposition = (isLonePronoun(possessor) && latePossessive) || language.words.of;
  if (isLonePronoun(possessor)) possessor.Class = 'possessor';
  if (!prepositionOf(possessor)) govern(possessor, preposition, language);
};

const DEFINITE: Features = { PronType: 'Art', Definite: 'Def' };

export function addArticle(word: Word, { nouns }: SyntaxDifferences): Word {
  return word.add(nouns.determiners.definite, 'DET', 'det').assign(DEFINITE);
}

const wordsOf = memoise(wordList);

const determine: Rule<NounRequest> = (noun, { det, quantity }, { nouns }) => {
  // *3 pommes* has no article.
  if (!det || (quantity !== undefined && (det === 'indefinite' || det === 'partitive'))) return;
  const words = nouns.determiners[det];
  const isIndefinite = det === 'indefinite' || det === 'partitive';
  for (const lemma of wordsOf(words)) {
    const isDefinite = !isIndefinite && lemma === nouns.determiners.definite;
    // Tous mes amis, but todos *os* meus amigos.
    if (isDefinite && !nouns.articleBeforePossessive && noun.find('det:poss')) continue;
    const determiner = noun.add(lemma, 'DET', 'det');
    determiner.PronType = isDefinite ? 'Art' : PRON_TYPES[det];
    if (isDefinite || isIndefinite) determiner.Definite = isDefinite ? 'Def' : 'Ind';
  }
};

// Un message *d'*erreur, but le projet Apollo.
const linkNouns: Rule<NounRequest> = (noun, _, language) => {
  for (const modifier of noun.all('compound')) {
    modifier.rel = 'nmod';
    if (modifier.upos !== 'PROPN' || modifier.Class === 'with article') govern(modifier, language.words.of, language);
    else modifier.Class = 'label';
  }
};

const setOffApposition: Rule<NounRequest> = (noun) => {
  const apposition = noun.find('appos');
  if (apposition) setOff(apposition);
};

export const nounRules: Readonly<Record<string, Rule<NounRequest>>> = {
  'recognise a pronoun': recognisePronoun,
  'settle the number': settleNumber,
  count,
  'article of a name': articleOfName,
  possess,
  determine,
  'link two nouns': linkNouns,
  'set off an apposition': setOffApposition,
};
