import type { PluginLexicon } from '@kelma/core/plugin';
import { adjectiveClass } from './adjectives.ts';
import { adverbClass } from './adverbs.ts';
import { describeName } from './names.ts';
import { describeNoun, knowsGender } from './nouns.ts';
import { describeVerb } from './verbs.ts';

export const lexicon: PluginLexicon = {
  describe(word) {
    switch (word.upos) {
      case 'NOUN':
        describeNoun(word);
        break;
      case 'PROPN':
        describeName(word);
        break;
      case 'VERB':
      case 'AUX':
        describeVerb(word);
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
