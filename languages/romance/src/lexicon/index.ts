import type { PluginLexicon } from '@kelma/core/plugin';
import { describeAdjective } from './adjectives.ts';
import { describeAdverb } from './adverbs.ts';
import type { LexiconDifferences } from './differences.ts';
import { nameDescriber } from './names.ts';
import { nounDescriber } from './nouns.ts';

export function romanceLexicon(language: LexiconDifferences): PluginLexicon {
  const describeNoun = nounDescriber(language);
  const describeName = nameDescriber(language);
  return {
    describe(word) {
      const { upos } = word;
      if (upos === 'NOUN') describeNoun(word);
      else if (upos === 'PROPN') describeName(word);
      else if (upos === 'ADJ') describeAdjective(word, language);
      else if (upos === 'ADV') describeAdverb(word, language);
    },
    knowsGender: (lemma) => language.names?.has(lemma) === true || language.nominals.gender(lemma).isSure,
  };
}
