import type { Word } from '@kelma/core/plugin';
import { otherSpellings } from '@kelma/romance';
import { SPELLINGS } from '../lexicon/facts.generated.ts';
import { comparativeOf } from './degrees.ts';

const spellings = otherSpellings(SPELLINGS);

/** Some treebanks give *maiores* the lemma *grande*, and no `Degree`. */
export function variants(word: Word): readonly string[] | undefined {
  const comparative = word.upos === 'VERB' ? undefined : comparativeOf(word);
  return comparative && comparative !== word.form ? [comparative] : spellings(word);
}
