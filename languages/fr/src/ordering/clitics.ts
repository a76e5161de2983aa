import type { Lift, Word } from '@kelma/core/plugin';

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

// Il *en* connaît la cause.
export const cliticLift: Lift = {
  name: 'en goes from a noun or adjective to the verb',
  word: { upos: 'PRON', Class: 'clitic', head: { not: { upos: ['VERB', 'AUX'] }, Clause: null } },
  to: { where: (word) => word.upos === 'VERB' || word.Clause !== undefined },
  through: { rel: ['obj', 'nsubj', 'xcomp', 'nmod', 'obl', 'amod'] },
};
