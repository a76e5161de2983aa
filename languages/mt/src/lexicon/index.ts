import type { PluginLexicon, Word } from '@kelma/core/plugin';
import { feminineOf } from '../morphology/nouns.ts';
import { adjectiveClass, adverbClass } from './adjectives.ts';
import { knowsGender, NAMES_AGAINST_THEIR_ENDING, nounFacts, PLACES, PLACES_WITH_ARTICLE } from './nouns.ts';

/** A phrase tree's *l-Italja* or *Il-Belt* is a noun and its article, which a preposition may join. */
function takeArticleOff(noun: Word): void {
  const { lemma } = noun;
  // The *T* of *T-shirt* is a letter.
  const article = lemma[1] === '-' || lemma[2] === '-' ? /^(?:l|i[lċdnrstxzż])-(?=.)/i.exec(lemma)?.[0] : undefined;
  if (!article || !noun.request) return;
  noun.lemma = lemma.slice(article.length);
  noun.Definite = 'Def';
}

function describeNoun(noun: Word): void {
  // The form of a treebank without lemmas may be a plural, whose ending says nothing.
  if (noun.form !== '') return;
  takeArticleOff(noun);
  const facts = nounFacts(noun.lemma);
  if (noun.Gender === 'Fem' && facts.gender === 'Masc' && facts.isPerson) noun.lemma = feminineOf(noun.lemma);
  if (noun.Gender === undefined || noun.Gender === 'Neut') noun.Gender = facts.gender;
  if (facts.isPerson) noun.Kind ??= 'person';
  if (facts.isPlural) noun.Number = 'Plur';
  const countable = noun.getRare('Countable');
  if (countable === undefined ? facts.isMass : countable === 'No') noun.Class ??= 'mass';
}

function describeName(name: Word): void {
  if (name.form !== '') return;
  takeArticleOff(name);
  const { lemma } = name;
  if (PLACES.has(lemma) || PLACES_WITH_ARTICLE.has(lemma)) name.Kind ??= 'place';
  if (lemma === 'Stati Uniti') name.Number ??= 'Plur';
  if (name.Gender !== undefined && name.Gender !== 'Neut') return;
  const [first = ''] = lemma.split(' ', 1);
  name.Gender = /a$|joni$/.test(first) !== NAMES_AGAINST_THEIR_ENDING.has(first) ? 'Fem' : 'Masc';
}

export const lexicon: PluginLexicon = {
  describe(word) {
    switch (word.upos) {
      case 'NOUN':
        describeNoun(word);
        break;
      case 'PROPN':
        describeName(word);
        break;
      case 'ADJ':
        word.Class ??= word.getRare('Position') === 'Pre' ? 'prenominal' : adjectiveClass(word.lemma);
        break;
      case 'ADV':
        word.Class ??= adverbClass(word.lemma);
    }
  },
  knowsGender,
};
