import type { Morphology, Word } from '@kelma/core/plugin';
import { conjugator, romanceMorphology } from '@kelma/romance';
import { LIKELY_TAGS, VERB_CLASSES } from '../lexicon/facts.generated.ts';
import { nominals } from '../lexicon/nouns.ts';
import { AGREEING_WORDS, PRONOUNS } from '../lexicon/pronouns.ts';
import { isReducedArticle } from './articles.ts';
import { CONJUGATIONS } from './conjugations.ts';
import { numbers } from './numbers.ts';
import { variants } from './variants.ts';

function special(word: Word): string | undefined {
  const { upos, lemma, Number: number, Gender } = word;
  if (upos === 'DET') return isReducedArticle(word) ? 'de' : undefined;
  // The pronouns *ce* and *uns* don't go as the determiners do.
  if (upos === 'PRON' && lemma === 'ce') return lemma;
  if (lemma === 'un' && number === 'Plur') return Gender === 'Fem' ? 'unes' : 'uns';
  return undefined;
}

export const morphology: Morphology = romanceMorphology({
  nominals,
  pronouns: PRONOUNS,
  agreeingWords: AGREEING_WORDS,
  conjugate: conjugator(CONJUGATIONS, VERB_CLASSES),
  numbers,
  likelyTags: LIKELY_TAGS,
  special,
  variants,
});
