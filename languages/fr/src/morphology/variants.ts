import type { Word } from '@kelma/core/plugin';
import { genderCell } from '@kelma/romance';
import { AGREEING_WORDS } from '../lexicon/pronouns.ts';

const POSSESSIVES = ['son', 'leur', 'votre', 'notre', 'mon'];

/** The forms that a treebank's lemma and features leave open, for the model to choose from. */
export function variants(word: Word): readonly string[] | undefined {
  const { lemma, form } = word;
  // Some treebanks give every possessive the lemma *son*, and no possessor.
  if (word.Class === 'any possessor') {
    return POSSESSIVES.map((each) => AGREEING_WORDS.get(each)?.[genderCell(word)] as string).filter(
      (each) => each !== form,
    );
  }
  if (word.upos === 'DET' && lemma === 'un' && word.Number === 'Plur') return [form === 'des' ? 'de' : 'des'];
  return undefined;
}
