import type { CommonWords } from '@kelma/core/plugin';

export const commonWords: CommonWords = {
  prepositions: 'de em a para por com sem sobre entre até após desde contra sob durante',
  contracting: 'de em a por',
  copulas: 'ser estar ficar continuar',
  modals: 'poder dever ir precisar',
  verbs: 'ter conter existir faltar',
  adverbs: 'não muito já ainda bem mal mais menos pouco recém -mente',
};
