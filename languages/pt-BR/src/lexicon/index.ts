import { type PluginLexicon, wordSet } from '@kelma/core/plugin';
import { romanceLexicon } from '@kelma/romance';
import { PRENOMINAL_ADJECTIVES } from './adjectives.ts';
import { ADVERBS } from './adverbs.ts';
import { OFTEN_PRENOMINAL } from './facts.generated.ts';
import { FEMININE_NAMES, NAMES } from './names.ts';
import { MASS_NOUNS, nominals, PEOPLE, PLURAL_NOUNS } from './nouns.ts';

export const lexicon: PluginLexicon = romanceLexicon({
  nominals,
  people: PEOPLE,
  massNouns: MASS_NOUNS,
  pluralNouns: PLURAL_NOUNS,
  names: NAMES,
  feminineNames: FEMININE_NAMES,
  prenominalAdjectives: new Set(PRENOMINAL_ADJECTIVES),
  oftenPrenominal: wordSet(OFTEN_PRENOMINAL),
  adverbs: ADVERBS,
  lateAdverbs: wordSet('demais o_bastante o_suficiente'),
});
