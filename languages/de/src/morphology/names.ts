import type { Word } from '@kelma/core/plugin';
import { nounOf } from '../lexicon/nouns.ts';
import { assemble, inflectNoun } from './nouns.ts';

/** The first word of the name that a word is part of. */
const startOf = (name: Word): Word => (name.base === 'flat' && name.head ? name.head : name);

/** *Anne Franks*: only the last word of a name has the ending. */
function endsName(name: Word): boolean {
  const { next } = name;
  return !(next?.base === 'flat' && next.head === startOf(name));
}

/** A treebank calls the nouns in *des Zweiten Weltkriegs* and *den Philharmonikern* names too. */
function isCommonNoun(name: Word): boolean {
  if (!nounOf(name.lemma).isSure) return false;
  if (name.xpos === 'NN') return name.base !== 'flat' || name.Number === 'Plur';
  const hasArticle = name.find('det') !== undefined || name.find('amod') !== undefined;
  return name.xpos !== 'NE' && hasArticle && name.Kind !== 'place';
}

/** *Annas*, *Hans’*, *des Rheins*; but *der kleinen Anna*. */
function genitive(word: Word, name: string): string {
  const start = startOf(word);
  const endsInS = /(?:[sßxz]|ce)$/.test(name);
  if (!endsName(word) || word.base === 'appos' || start.upos === 'NOUN') return name;
  if (start.find('det') || (word.source && start.find('amod'))) {
    const isPlain = word.Kind === 'person' || word.Gender === 'Fem' || word.source !== undefined;
    return isPlain || endsInS || /\p{Lu}$/u.test(name) ? name : `${name}s`;
  }
  if (start.find('case') && !word.source) return name;
  if (word.source && (endsInS || /\p{Lu}$/u.test(name))) return name;
  return name + (endsInS ? '’' : 's');
}

/** *Herrn Müller*, *dem Roten Kreuz*, *den Niederlanden*. */
export function inflectName(word: Word): string {
  const { lemma, Case } = word;
  const noun = nounOf(lemma);
  if (word.source && isCommonNoun(word)) return inflectNoun(word);
  if (word.Number === 'Plur') {
    const { head } = noun.parts;
    return assemble(word, noun, Case === 'Dat' && head.endsWith('e') ? `${head}n` : head);
  }
  if (noun.parts.adjectives.length > 0) return inflectNoun(word);
  const name = Case !== 'Nom' && Case !== undefined && lemma.startsWith('Herr ') ? `Herrn${lemma.slice(4)}` : lemma;
  return Case === 'Gen' ? genitive(word, name) : name;
}
