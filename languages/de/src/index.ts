import type { Language } from '@kelma/core/plugin';
import { agreement } from './agreement/index.ts';
import { lexicon } from './lexicon/index.ts';
import { morphology } from './morphology/index.ts';
import { ordering } from './ordering/index.ts';
import { orthography } from './orthography/index.ts';
import { syntax } from './syntax/index.ts';

/** Standard German, in today's spelling. */
export const de: Language = {
  tag: 'de',
  name: 'German',
  forms: ['konjunktivI', 'konjunktivII'],
  lexicon,
  syntax,
  agreement,
  ordering,
  morphology,
  orthography,
};
