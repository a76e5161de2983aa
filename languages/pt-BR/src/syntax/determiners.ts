import { type NounRequest, type Word, wordSet } from '@kelma/core/plugin';
import { AGREEING_WORDS } from '../lexicon/pronouns.ts';

/** *Umas casas* by itself, and *uns amigos meus*. */
function keepsUns(noun: Word): boolean {
  return (noun.base === 'conj' ? noun.head : noun)?.base === 'root' || noun.find('det:poss') !== undefined;
}

// Você tem mensagens; há erros; pesquisadores descobriram a causa.
export function dropPluralArticle(noun: Word, { det }: NounRequest): void {
  if (det !== 'indefinite' || noun.Number !== 'Plur' || keepsUns(noun)) return;
  noun
    .all('det')
    .find(({ Definite }) => Definite === 'Ind')
    ?.detach();
}

const NEUTER = wordSet('aquilo isso isto');

// *Tudo* isso; a *que* horas; *tantas* amigas quanto eu.
export function adjustDeterminer(noun: Word): void {
  for (const word of noun.dependents) {
    if (word.base !== 'det') continue;
    if (word.upos === 'ADV' && AGREEING_WORDS.has(word.lemma)) word.upos = 'DET';
    else if (word.lemma === 'todo' && NEUTER.has(noun.lemma)) word.lemma = 'tudo';
    else if (word.lemma === 'qual' && noun.lemma === 'hora') word.lemma = 'que';
  }
}
