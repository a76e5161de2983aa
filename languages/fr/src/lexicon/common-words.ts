import type { CommonWords } from '@kelma/core/plugin';

export const commonWords: CommonWords = {
  prepositions: `
    de à dans en pour par sur avec sans sous vers chez depuis avant après entre contre pendant selon parmi dès via
  `,
  contracting: 'de à',
  copulas: 'être devenir rester sembler',
  modals: 'pouvoir devoir aller',
  verbs: 'avoir contenir exister manquer',
  adjectives: 'nouveau beau vieux inclus soumis requis mis pris précis mauvais gros bas principal',
  adverbs: 'non très trop déjà bien mal encore toujours plus moins peu -ment',
  adapting: {
    ADP: ["de d'", "jusque jusqu'"],
    SCONJ: ["que qu'", "si s'", "lorsque lorsqu'", "puisque puisqu'"],
    ADV: ["ne n'"],
    DET: ['le', 'la'],
  },
};
