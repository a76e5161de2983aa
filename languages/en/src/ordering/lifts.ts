import type { Lift } from '@kelma/core/plugin';

export const lifts: readonly Lift[] = [
  {
    // The song that I am talking *about*; what did you do that *for*? Where do you come *from*?
    name: "where, and a treebank's that, what and who, leave their preposition behind",
    word: {
      rel: 'case',
      upos: 'ADP',
      head: { Class: 'wh', lemma: ['that', 'what', 'who', 'where'], rel: 'obl', not: { Case: 'Acc' } },
      where: ({ source, head }) => source !== undefined || head?.lemma === 'where',
    },
    to: { upos: ['VERB', 'ADJ'] },
  },
  {
    // A bigger house *than mine*; so big a house *that* …
    name: 'what an adjective is compared with follows its noun',
    word: {
      rel: ['obl', 'advcl', 'ccomp'],
      head: { rel: 'amod', place: null },
      has: { rel: ['case', 'mark'], lemma: ['than', 'as', 'that'] },
      where: (word) => word.source !== undefined,
    },
    to: { upos: 'NOUN' },
  },
  {
    // As big *as mine*; more useful *than mine*; so big *that* …
    name: 'what a degree adverb is compared with follows its adjective',
    word: { rel: ['obl', 'advcl', 'ccomp'], head: { rel: 'advmod', lemma: ['as', 'so', 'more', 'less', 'too'] } },
    to: { upos: ['ADJ', 'ADV'] },
  },
  {
    // *What* does she want to buy?
    name: 'a question or relative phrase goes to the front of the clause that it marks',
    word: { Class: 'wh', head: { Clause: [null, 'plain'] } },
    to: { Clause: ['inverted', 'question', 'relative'] },
    through: { rel: ['xcomp', 'ccomp', 'advcl'] },
  },
];
