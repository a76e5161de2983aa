import type { Word } from '@kelma/core/plugin';
import { DETERMINERS, PERSONAL_PRONOUNS, personalPronoun, selfPronoun } from '../lexicon/pronouns.ts';
import { agreementIndex } from './adjectives.ts';
import { personIndex } from './persons.ts';
import { withPronoun } from './prepositions.ts';

/** A pronoun or determiner. */
export function inflectPronoun(word: Word): string {
  const { lemma } = word;
  if (lemma === 'nnifsu') return selfPronoun(word);
  if (lemma === 'ruħu') return withPronoun('ruħ', personIndex(word));
  if (!PERSONAL_PRONOUNS.has(lemma)) return DETERMINERS.get(lemma)?.[agreementIndex(word)] ?? lemma;
  // With a preposition of its own, orthography joins the two.
  if (!word.find('case')) {
    if (word.Poss === 'Yes' || word.Case === 'Gen') return withPronoun("ta'", personIndex(word));
    if (word.Case === 'Acc' || word.Case === 'Dat') return withPronoun('lil', personIndex(word));
  }
  // *Huwa* and *jiena* stay as they were given.
  return personIndex(PERSONAL_PRONOUNS.get(lemma) ?? {}) === personIndex(word) ? lemma : personalPronoun(word);
}
