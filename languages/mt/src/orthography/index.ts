import { fuse, type Orthography, type OrthographyRule, omit } from '@kelma/core/plugin';
import { personIndex } from '../morphology/persons.ts';
import { withPronoun } from '../morphology/prepositions.ts';
import { mergedMarkup } from '../syntax/pronouns.ts';
import { article } from './article.ts';
import { dropVowel, elided, negativeParticle, pronounAfterQuestion } from './elision.ts';
import { helpingVowel } from './helping-vowel.ts';
import { numerals } from './numerals.ts';
import { undo } from './undo.ts';

// Id-dar kbira.
const absentCopula: OrthographyRule = {
  name: 'an absent copula is not said',
  word: { upos: 'AUX', Class: 'absent' },
  apply: omit,
};

// *Ma'* and *hi* give *magħha*.
const prepositionWithPronoun: OrthographyRule = {
  name: 'a preposition takes a pronoun as its suffix',
  word: { upos: 'PRON', PronType: 'Prs', has: { rel: 'case' } },
  apply(pronoun) {
    const preposition = pronoun.previous;
    if (preposition?.upos !== 'ADP') return;
    fuse(preposition, withPronoun(preposition.form, personIndex(pronoun)));
    preposition.markup = mergedMarkup(preposition, pronoun);
  },
};

export const orthography: Orthography = {
  undo,
  rules: [
    absentCopula,
    prepositionWithPronoun,
    numerals,
    pronounAfterQuestion,
    article,
    helpingVowel,
    dropVowel,
    negativeParticle,
    elided,
  ],
};
