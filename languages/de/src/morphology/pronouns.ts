import type { Word } from '@kelma/core/plugin';
import { CASE_FORMS, PERSONAL_PRONOUNS } from '../lexicon/pronouns.ts';
import { inflectDeterminer } from './determiners.ts';
import { caseIndex } from './endings.ts';

/** *Ihn*, *mir*, *sich*, *wem*; any other goes like a determiner. */
export function inflectPronoun(word: Word): string {
  const { lemma, Person } = word;
  const personal = PERSONAL_PRONOUNS.get(lemma);
  if (lemma === 'sich') {
    if (Person !== '1' && Person !== '2') return lemma;
    const forms = PERSONAL_PRONOUNS.get(
      word.Number === 'Plur' ? (Person === '1' ? 'wir' : 'ihr') : Person === '1' ? 'ich' : 'du',
    );
    return forms?.forms[word.Case === 'Dat' ? 2 : 1] as string;
  }
  if (!personal || (word.Poss === 'Yes' && word.base === 'det'))
    return CASE_FORMS.get(lemma)?.[caseIndex(word)] ?? inflectDeterminer(word);
  if (word.Reflex === 'Yes' && (Person === '3' || lemma === 'Sie')) return 'sich';
  if (lemma === 'sie' && word.Number === 'Plur' && word.Case === 'Dat') return 'ihnen';
  return personal.forms[caseIndex(word)] as string;
}
