import type { Word } from '@kelma/core/plugin';

const adverbialRank = ({ lemma }: Word): number | undefined => (lemma === 'y' ? 4 : lemma === 'en' ? 5 : undefined);

/** Il *me le* donne; il *le lui* donne; il *y en* a. */
export function rankBeforeVerb(clitic: Word): number {
  const isThirdPerson = clitic.Person === '3' && clitic.Reflex !== 'Yes';
  return adverbialRank(clitic) ?? (isThirdPerson ? (clitic.Case === 'Dat' ? 3 : 2) : 1);
}

/** Donne-*le-moi*; donne-*m'en*. */
export function rankAfterVerb(clitic: Word): number {
  return adverbialRank(clitic) ?? (clitic.Case === 'Dat' ? 2 : 1);
}
