import type { Ordering } from '@kelma/core/plugin';
import { romanceOrdering } from '@kelma/romance';
import { PRENOMINAL_ADJECTIVES } from '../lexicon/degrees.ts';
import { verbGroup } from './clause.ts';
import { toModal } from './lifts.ts';

export const ordering: Ordering = romanceOrdering({
  all: ['todo', 'ambos'],
  lifts: [toModal],
  adjectiveOrder: PRENOMINAL_ADJECTIVES,
  firmInNounPhrase: [
    [
      ['preposition', 'determiner'],
      ['quantity', 'prenominal'],
    ],
    ['noun', ['closeModifiers', 'nounModifiers', 'participles', 'relativeClauses', 'adverbials']],
  ],
  ...verbGroup,
});
