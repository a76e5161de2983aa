import type { Morphology, Word } from '@kelma/core/plugin';
import { conjugator, otherSpellings, romanceMorphology } from '@kelma/romance';
import { LIKELY_TAGS, SPELLINGS, VERB_CLASSES } from '../lexicon/facts.generated.ts';
import { nominals } from '../lexicon/nouns.ts';
import { AGREEING_WORDS, PRONOUNS } from '../lexicon/pronouns.ts';
import { CONJUGATIONS } from './conjugations.ts';
import { comparativeOf, inDegree } from './degrees.ts';
import { numbers } from './numbers.ts';
import { shortParticiple } from './participles.ts';

const spellings = otherSpellings(SPELLINGS);

/** Some treebanks give *maiores* the lemma *grande*, and no `Degree`. */
function variants(word: Word): readonly string[] | undefined {
  const comparative = word.upos === 'VERB' ? undefined : comparativeOf(word);
  return comparative && comparative !== word.form ? [comparative] : spellings(word);
}

export const morphology: Morphology = romanceMorphology({
  nominals,
  pronouns: PRONOUNS,
  agreeingWords: AGREEING_WORDS,
  conjugate: conjugator(CONJUGATIONS, VERB_CLASSES),
  numbers,
  likelyTags: LIKELY_TAGS,
  special: (word) => (word.Degree ? inDegree(word) : shortParticiple(word)),
  variants,
});
