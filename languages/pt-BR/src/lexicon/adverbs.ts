import type { WordGroup } from '@kelma/core/plugin';
import type { RomanceEntry } from '@kelma/romance';

// Model-labelled.

export const ADVERBS: readonly WordGroup<RomanceEntry>[] = [
  { class: 'degree', words: 'bastante bem mais mal melhor menos muito pior pouco tanto tão um_pouco' },
  { class: 'degree', position: 'after', words: 'demais' },
  { class: 'focus', words: 'apenas até cerca inclusive mesmo principalmente só sobretudo somente' },
  { class: 'frequency', words: 'ainda às_vezes frequentemente já quase raramente sempre' },
  {
    class: 'linking',
    words: 'além_disso aliás contudo entretanto felizmente infelizmente no_entanto por_isso porém portanto todavia',
  },
  { class: 'negative', words: 'jamais nem nunca tampouco' },
  { class: 'place', words: 'abaixo acima adiante aí ali aqui atrás cá dentro fora lá longe perto' },
  {
    class: 'sentence',
    words: `aparentemente certamente então evidentemente finalmente geralmente normalmente obviamente possivelmente
      provavelmente realmente simplesmente talvez também`,
  },
  { class: 'time', words: 'agora amanhã anteontem antes antigamente depois hoje logo ontem recentemente' },
  { class: 'time', position: 'after', words: 'cedo tarde' },
  { position: 'after', words: 'o_bastante o_suficiente' },
  // Fixed expressions, by the lemmas that treebanks give their words.
  { class: 'linking', words: 'ainda_assim em_o_entanto mesmo_assim por_fim por_outro_lado' },
  { class: 'frequency', words: 'a_o_vez' },
  // Nothing is odd about these. They are listed so that a message's words can be recognised.
  {
    words: `não recém`,
  },
];
