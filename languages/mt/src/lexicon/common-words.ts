import type { CommonWords } from '@kelma/core/plugin';

export const commonWords: CommonWords = {
  prepositions:
    "fi ta' bi minn għal ma' lil fuq sa ġo bħal taħt wara qabel mingħajr bla dwar bejn mingħand għand skont",
  contracting: "fi ta' bi minn għal ma' lil sa ġo bħal",
  copulas: "kien ġie baqa' sar",
  modals: "seta'",
  verbs: 'kellu',
  adjectives: 'ġdid qadim kbir żgħir ieħor',
  adverbs: 'diġà mhux aktar iktar inqas',
  adapting: {
    ADP: ["fi f'", "bi b'", 'fil- fl-', 'bil- bl-', 'tal-', 'mal-', 'mill-', 'għall-', 'lill-'],
    DET: ['il- l-'],
  },
};
