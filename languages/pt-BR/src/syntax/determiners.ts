import type { NounRequest, Word } from '@kelma/core/plugin';
import { requestOf } from '@kelma/romance';

/** Eles são médicos; há erros; ele não comprou livros. */
function isBareInPlural({ base, head }: Word): boolean {
  const request = requestOf(head);
  return base === 'xcomp' || request?.existential === true || (base === 'obj' && request?.negated === true);
}

// *Uns* livros, but no article where nothing is picked out; *todos os meus* livros.
export function dropPluralArticle(noun: Word, { det }: NounRequest): void {
  if (det !== 'indefinite' || noun.Number !== 'Plur') return;
  if (isBareInPlural(noun.base === 'conj' ? (noun.head as Word) : noun))
    noun
      .all('det')
      .find(({ lemma }) => lemma === 'um')
      ?.detach();
}
