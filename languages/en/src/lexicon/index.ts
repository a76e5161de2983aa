import type { PluginLexicon } from '@kelma/core/plugin';
import { adjectiveClass } from './adjectives.ts';
import { adverbClass } from './adverbs.ts';
import { describeName } from './names.ts';
import { describeNoun } from './nouns.ts';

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
        word.Class ??= adjectiveClass(word.lemma);
        break;
      case 'ADV':
        word.Class ??= adverbClass(word.lemma);
    }
  },
};
