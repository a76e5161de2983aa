import type { Morphology, Word } from '@kelma/core/plugin';
import { conjugator, romanceMorphology } from '@kelma/romance';
import { VERB_CLASSES } from '../lexicon/facts.generated.ts';
import { nominals } from '../lexicon/nouns.ts';
import { AGREEING_WORDS, PRONOUNS } from '../lexicon/pronouns.ts';
import { CONJUGATIONS } from './conjugations.ts';
import { numbers } from './numbers.ts';
import { variants } from './variants.ts';

/** The pronouns *ce* and *uns* don't go as the determiners do. */
function special({ upos, lemma, Number: number, Gender }: Word): string | undefined {
  if (upos === 'PRON' && lemma === 'ce') return lemma;
  if (upos !== 'DET' && lemma === 'un' && number === 'Plur') return Gender === 'Fem' ? 'unes' : 'uns';
  return undefined;
}

export const morphology: Morphology = romanceMorphology({
  nominals,
  pronouns: PRONOUNS,
  agreeingWords: AGREEING_WORDS,
  conjugate: conjugator(CONJUGATIONS, VERB_CLASSES),
  numbers,
  special,
  variants,
});
