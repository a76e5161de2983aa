import { CLOSING, type Layout, type Pattern } from '@kelma/core/plugin';

/** The dash that starts an item of a list. */
export const BULLET: Pattern = {
  rel: 'punct',
  lemma: ['-', '–', '•'],
  head: { rel: 'root' },
  where: ({ lin, lemma, head }) => lin < 0 && head?.all('punct').filter((mark) => mark.lemma === lemma).length === 1,
};

/** The slots with which a phrase ends. */
export const ENDING: Layout['slots'] = {
  // Trois langues *:* …; Folha *--* …: a treebank hangs from the head the mark that introduces an aside.
  introducingMark: { rel: 'punct', lemma: [':', ';', '--', '—', '(', '['], where: ({ lin }) => lin > 0 },
  conjuncts: CLOSING.conjuncts as Pattern,
  // La langue et la culture *françaises*.
  sharedAdjective: {
    holds: { rel: 'amod', Number: 'Plur', place: null, head: { Number: 'Sing', has: { rel: 'conj' } } },
    priority: 1,
  },
  etcetera: { rel: 'advmod', upos: ['ADV', 'X'], lemma: ['etc', 'etc.', 'et cetera'] },
  ...CLOSING,
};

/** Makes the firm order in which one of these slots stands before all later ones, but for some exceptions. */
export function leads(slots: Layout['slots'], name: string, ...exceptions: string[]): [string, string[]] {
  const names = Object.keys(slots);
  return [name, names.slice(names.indexOf(name) + 1).filter((each) => !exceptions.includes(each))];
}
