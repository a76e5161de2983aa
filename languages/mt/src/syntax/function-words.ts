import { addPreposition, type Word } from '@kelma/core/plugin';
import { BEFORE_ARTICLE } from '../lexicon/prepositions.ts';

/** Makes a word of each part of *qabel ma* or *qrib ta'*, so that the last can join what follows it. */
export function splitFixed(word: Word): void {
  if (!word.lemma.includes(' ')) return;
  const [first, ...rest] = word.lemma.split(' ');
  word.lemma = first as string;
  for (const lemma of rest) word.add(lemma, word.upos, 'fixed');
}

export function addArticle(word: Word): Word {
  const article = word.add('il-', 'DET', 'det');
  article.Definite = 'Def';
  article.PronType = 'Art';
  return article;
}

export function isPersonal(word: Word): boolean {
  return word.PronType === 'Prs';
}

export type Pronoun = Word & { readonly PronType: 'Prs' };

/** A personal pronoun with nothing round it, which can be a suffix. */
export function isBarePronoun(word: Word | undefined): word is Pronoun {
  return word?.PronType === 'Prs' && word.dependents.length === 0;
}

const HOLDS_THE_ARTICLE = /^i?l-?(lum|bieraħ|lejla)$/;

/** *Tal-lum*, *mil-bieraħ*: a preposition brings out the article in *illum* and *ilbieraħ*. */
export function showArticle(word: Word, preposition: string): void {
  const noun =
    word.upos === 'ADV' && BEFORE_ARTICLE.has(preposition) ? HOLDS_THE_ARTICLE.exec(word.lemma)?.[1] : undefined;
  if (!noun) return;
  word.lemma = noun;
  addArticle(word);
}

/** Gives each conjunct the preposition: *lit-tifel u lit-tifla*, *miegħi u miegħek*. */
export function addPrepositionToEach(phrase: Word, lemma: string): void {
  for (const conjunct of [phrase, ...phrase.all('conj')]) {
    if (conjunct.find('case')) continue;
    const preposition = addPreposition(conjunct, lemma);
    if (conjunct !== phrase) preposition.markup = phrase.head?.markup;
    showArticle(conjunct, lemma);
    splitFixed(preposition);
  }
}
