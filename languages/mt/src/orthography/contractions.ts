import { fuse, type OrthographyRule } from '@kelma/core/plugin';
import { personIndex } from '../morphology/persons.ts';
import { withPronoun } from '../morphology/prepositions.ts';
import { mergedMarkup } from '../syntax/suffixes.ts';

// *Ma'* and *hi* give *magħha*.
export const prepositionWithPronoun: OrthographyRule = {
  name: 'a preposition takes a pronoun as its suffix',
  word: { upos: 'PRON', PronType: 'Prs', has: { rel: 'case' } },
  apply(pronoun) {
    const preposition = pronoun.previous;
    if (preposition?.upos !== 'ADP') return;
    fuse(preposition, withPronoun(preposition.form, personIndex(pronoun)));
    preposition.markup = mergedMarkup(preposition, pronoun);
  },
};
