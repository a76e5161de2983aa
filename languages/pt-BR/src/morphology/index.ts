import type { Morphology } from '@kelma/core/plugin';
import { conjugator, romanceMorphology } from '@kelma/romance';
import { VERB_CLASSES } from '../lexicon/facts.generated.ts';
import { nominals } from '../lexicon/nouns.ts';
import { AGREEING_WORDS, PRONOUNS } from '../lexicon/pronouns.ts';
import { CONJUGATIONS } from './conjugations.ts';
import { numbers } from './numbers.ts';
import { shortParticiple } from './participles.ts';

export const morphology: Morphology = romanceMorphology({
  nominals,
  pronouns: PRONOUNS,
  agreeingWords: AGREEING_WORDS,
  conjugate: conjugator(CONJUGATIONS, VERB_CLASSES),
  numbers,
  special: shortParticiple,
});
