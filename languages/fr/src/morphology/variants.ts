import type { Word } from '@kelma/core/plugin';
import { genderCell, otherSpellings } from '@kelma/romance';
import { SPELLINGS } from '../lexicon/facts.generated.ts';
import { AGREEING_WORDS } from '../lexicon/pronouns.ts';

const POSSESSIVES = ['son', 'leur', 'votre', 'notre', 'mon'];

const spellings = otherSpellings(SPELLINGS);

function otherDeterminers(word: Word): string[] | undefined {
  const formOf = (lemma: string): string => AGREEING_WORDS.get(lemma)?.[genderCell(word)] as string;
  // Some treebanks give every possessive the lemma *son*, and no possessor.
  if (word.Class === 'any possessor') return POSSESSIVES.slice(1).map(formOf);
  if (word.lemma !== 'un' || (word.Number !== 'Plur' && word.Class !== 'negated')) return undefined;
  return [word.form === 'de' ? formOf('un') : 'de'];
}

/** The forms that a treebank's lemma and features leave open, for the model to choose from. */
export function variants(word: Word): readonly string[] | undefined {
  if (word.upos === 'DET') return otherDeterminers(word);
  if (word.form === 'on' && /^(?:que|si|où|et|ou)$/.test(word.previous?.form ?? '')) return ["l'on"];
  return word.form === 'peux' && word.Person === '1' ? ['puis'] : spellings(word);
}
