import type { CommonWords } from '@kelma/core/plugin';

export const commonWords: CommonWords = {
  prepositions: `of in to for with on at by from about after before into onto over under without within between through
    during against per than as`,
  copulas: 'be become remain seem',
  modals: 'can must should may',
  verbs: 'have do need contain exist',
  adverbs: 'very already not -ly',
  adapting: { DET: ['a an'] },
};
