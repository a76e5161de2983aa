import type { Orthography, OrthographyRule } from '@kelma/core/plugin';
import { contractions } from './contractions.ts';
import { enclitics } from './enclitics.ts';

// *5%*, but *R$ 5*.
const percent: OrthographyRule = {
  name: 'the percent sign joins its number',
  word: { upos: ['SYM', 'NOUN'], lemma: '%' },
  apply(sign) {
    sign.space = '';
  },
};

export const orthography: Orthography = { rules: [contractions, enclitics, percent] };
