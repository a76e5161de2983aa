import { firstConjunct, UNSAID, type Word } from '@kelma/core/plugin';
import { PERSONAL_PRONOUNS } from '../lexicon/pronouns.ts';
import { DEPENDENT_FORM } from '../marks.ts';

/** *My* needs a noun after it; *mine* does not. */
function hasNoun(word: Word): boolean {
  const { base, rel, head } = firstConjunct(word);
  if (head?.is(UNSAID) && !head.find('amod') && !head.find('nummod')) return false;
  return rel === 'nmod:poss' || base === 'det' || (base === 'nmod' && !word.find('case')) || word.is(DEPENDENT_FORM);
}

/** *These*, *whom*, *her*, *hers*, *herself*. */
export function inflectPronoun(word: Word): string {
  const { lemma } = word;
  if (word.Number === 'Plur' && word.PronType !== 'Rel') {
    if (lemma === 'this') return 'these';
    if (lemma === 'that') return 'those';
  }
  if (lemma === 'no' && word.head?.is(UNSAID) && !hasNoun(word)) return 'none';
  if (lemma === 'who') return word.Poss === 'Yes' ? 'whose' : word.Case === 'Acc' ? 'whom' : lemma;
  const pronoun = PERSONAL_PRONOUNS.get(lemma);
  if (!pronoun) return lemma;
  if (word.Reflex === 'Yes') return lemma === 'you' && word.Number === 'Plur' ? 'yourselves' : pronoun.reflexive;
  if (word.Poss === 'Yes' || word.Case === 'Gen') return hasNoun(word) ? pronoun.possessive : pronoun.independent;
  return word.Case === 'Acc' || word.Case === 'Dat' ? pronoun.object : pronoun.subject;
}
