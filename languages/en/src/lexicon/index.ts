import type { PluginLexicon, Word } from '@kelma/core/plugin';
import { adjectiveClass } from './adjectives.ts';
import { adverbClass } from './adverbs.ts';
import { nounFacts } from './nouns.ts';

function describeNoun(noun: Word): void {
  const facts = nounFacts(noun.lemma);
  const countable = noun.get('Countable');
  noun.Gender ??= facts.gender;
  noun.Kind ??= facts.isPerson || noun.Gender === 'Masc' || noun.Gender === 'Fem' ? 'person' : undefined;
  noun.Class ??= countable === undefined ? facts.countability : countable === 'No' ? 'uncountable' : undefined;
  if (facts.isPlural) noun.Number ??= 'Plur';
}

export const lexicon: PluginLexicon = {
  describe(word) {
    switch (word.upos) {
      case 'NOUN':
        describeNoun(word);
        break;
      case 'PROPN':
        if (word.Gender === 'Masc' || word.Gender === 'Fem') word.Kind ??= 'person';
        break;
      case 'ADJ':
        word.Class ??= adjectiveClass(word.lemma);
        break;
      case 'ADV':
        word.Class ??= adverbClass(word.lemma);
    }
  },
};
