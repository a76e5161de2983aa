import type { Word } from '@kelma/core/plugin';

/** Treebanks give *de* the lemma of the article that it stands for: *de* belles maisons, pas *de* pain. */
function isReducedArticle(article: Word): boolean {
  const { lemma, source, head, next } = article;
  if (!source || (lemma !== 'un' && lemma !== 'du')) return false;
  // One that has a gender of its own is meant in full: pas *une* seule.
  if (article.Class === 'negated' && !source.feats?.Gender) return true;
  if (article.Number !== 'Plur' || !next || next === head) return false;
  const adjective = next.base === 'advmod' ? next.head : next;
  return adjective?.base === 'amod' && adjective.head === head;
}

/** The determiners and pronouns that their table does not give. */
export function specialForm(word: Word): string | undefined {
  const { upos, lemma, Number: number, Gender } = word;
  if (upos === 'DET') return isReducedArticle(word) ? 'de' : undefined;
  // The pronouns *ce* and *uns* don't go as the determiners do.
  if (upos === 'PRON' && lemma === 'ce') return lemma;
  if (lemma === 'un' && number === 'Plur') return Gender === 'Fem' ? 'unes' : 'uns';
  return undefined;
}
