import { type Lift, type Pattern, wordList } from '@kelma/core/plugin';
import { FRONTED } from '@kelma/romance';
import { HOLDS_MODIFIERS } from '../marks.ts';

const modal: Pattern = {
  lemma: wordList('poder dever ir ter parecer costumar chegar vir começar passar voltar continuar acabar'),
};
const infinitive: Pattern = { rel: 'xcomp', is: HOLDS_MODIFIERS };

// … *que não se* deve parar.
export const toModal: Lift = {
  name: 'what a treebank hangs from an infinitive may stand before its modal',
  word: [
    { rel: 'cc', head: infinitive },
    {
      rel: 'mark',
      lemma: ['que', 'se', 'porque', 'quando', 'embora', 'como', 'enquanto', 'pois', 'caso'],
      head: { ...infinitive, head: { not: { lemma: ['ter', 'haver'] }, lacks: { rel: 'mark' } } },
    },
    // *Para* começar a atuar.
    {
      rel: 'mark',
      lemma: 'para',
      head: { ...infinitive, has: { rel: 'mark', lemma: ['a', 'de'] }, head: { VerbForm: 'Inf' } },
    },
    {
      rel: 'advmod',
      Class: ['negator', 'negative', 'sentence', 'frequency', 'focus', 'linking'],
      head: { ...infinitive, head: modal },
    },
    { rel: 'advmod', lemma: ['quando', 'como'], head: { ...infinitive, head: modal } },
    { is: FRONTED, head: { ...infinitive, head: modal } },
  ],
  to: { upos: ['VERB', 'AUX'] },
};
