import { type Word, wordSet } from '@kelma/core/plugin';
import { type PersonalPronoun, romanceNormaliser } from '@kelma/romance';
import { AGREEING_WORDS, PRONOUNS } from '../lexicon/pronouns.ts';

/** A lemma that is a form may be one that only follows a verb: *-lo*, *nas*. */
function respell(given: string, { upos, Person }: Word): string {
  const lemma = given.replace(/^-(?=.)/, '');
  const isAfterVerb = upos === 'PRON' && /^[ln][oa]s?$/.test(lemma) && (lemma !== 'nos' || Person === '3');
  return isAfterVerb ? lemma.slice(1) : lemma;
}

function isClitic(pronoun: Word, given: string, forms: PersonalPronoun): boolean {
  if (!forms.accusative || pronoun.find('case') || given === 'si') return false;
  if (given === forms.accusative || given === forms.dative || pronoun.Case === 'Acc' || pronoun.Case === 'Dat')
    return true;
  // *Eu vi ele* is speech: a treebank that means it gives the pronoun no `Case`, as one that has none does.
  return (
    !pronoun.Case &&
    (pronoun.base === 'obj' || pronoun.base === 'iobj' || pronoun.base === 'expl') &&
    pronoun.dependents.length === 0
  );
}

export const normalise: (word: Word) => void = romanceNormaliser({
  pronouns: PRONOUNS,
  agreeingWords: AGREEING_WORDS,
  whWords: wordSet('que quem qual cujo onde quanto'),
  articles: ['o', 'um'],
  negator: 'não',
  respell,
  isClitic,
});
