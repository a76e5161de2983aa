import type { PronounRequest, Word } from '@kelma/core/plugin';
import { addArticle } from '@kelma/romance';

// *O senhor*, *as senhoras*.
export function addArticleOfRespect(pronoun: Word, { formal }: PronounRequest): void {
  if (formal && pronoun.lemma.startsWith('senhor')) addArticle(pronoun, 'o');
}
