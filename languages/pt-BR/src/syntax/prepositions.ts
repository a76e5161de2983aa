import { addPreposition, type Word } from '@kelma/core/plugin';

const isSpeaker = (word: Word): boolean => word.Person === '1';

// Com ele e *comigo*, para Maria e *para mim*; but entre ele e mim.
export function repeatBeforeMim({ head, lemma, markup }: Word): void {
  const conjuncts = head?.all('conj') ?? [];
  if (!head || lemma === 'entre' || !(isSpeaker(head) || conjuncts.some(isSpeaker))) return;
  for (const conjunct of conjuncts) if (!conjunct.find('case')) addPreposition(conjunct, lemma).markup = markup;
}
