import { type Word, wordSet } from '@kelma/core/plugin';
import { BEFORE_ARTICLE } from '../../lexicon/prepositions.ts';
import { PERSONAL_PRONOUNS } from '../../lexicon/pronouns.ts';
import { plainArticle } from '../../orthography/article.ts';
import { hasVowelAt } from '../../orthography/sounds.ts';
import { plainForm } from '../../orthography/undo.ts';

const ARTICLES = wordSet('il l');

/** Orthography chooses among *il-*, *is-* and *l-*, or *fi* and *f'*, whichever the input has. */
export function resetFunctionWord(word: Word): void {
  const isInflected = word.form !== '';
  const hasArticle = (word.rel === 'case:det' && !isInflected) || word.xpos?.endsWith('_DEF');
  const host = hasArticle ? BEFORE_ARTICLE.get(word.lemma) : undefined;
  const isArticle = word.upos === 'DET' && ARTICLES.has(word.lemma);
  const plain = host ? plainArticle(host) : isArticle ? 'il-' : plainForm(word.lemma);
  if (plain) word.lemma = plain;
  if (plain && isInflected) word.form = plain;
  if (word.lemma !== "x'" && word.lemma !== 'xi') return;
  // *X'ħin*: the treebank calls it a pronoun before a noun too.
  if (word.upos === 'DET' && (word.lemma === "x'" || word.PronType === 'Int')) word.upos = 'PRON';
  if (word.upos === 'PRON' && !isInflected) word.assign({ PronType: 'Int' }).lemma = 'xi';
}

/** A treebank without lemmas keeps its author's spelling of a numeral, and of a cluster with or without its vowel. */
export function keepSpelling(word: Word): void {
  const { source, form } = word;
  if (!source || source.lemma !== undefined || (hasVowelAt(form, 1) && word.upos !== 'NUM')) return;
  if (Object.keys(source.feats ?? {}).every((name) => name === 'lin')) word.set('Spelling', 'Given');
}

/** *Hi* is third person, singular and feminine, whether the input says so or not. */
export function normalisePronoun(word: Word): void {
  const person = PERSONAL_PRONOUNS.get(word.lemma);
  if (!person) return;
  word.PronType ??= 'Prs';
  word.fill(word.Person === undefined || word.Person === person.Person ? person : { Number: person.Number });
  if (word.rel === 'nmod:poss') word.Poss ??= 'Yes';
}
