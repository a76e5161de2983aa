import type { Layout, Ordering } from '@kelma/core/plugin';
import { romanceOrdering } from '@kelma/romance';
import { PRENOMINAL_ADJECTIVES } from '../lexicon/degrees.ts';
import { verbGroup } from './clause.ts';
import { toModal } from './lifts.ts';

const FIRM_IN_NOUN_PHRASE: NonNullable<Layout['firm']> = [
  [
    ['preposition', 'determiner'],
    ['quantity', 'prenominal'],
  ],
  ['noun', ['closeModifiers', 'nounModifiers', 'participles', 'relativeClauses', 'adverbials']],
];

const shared = romanceOrdering({
  all: ['todo', 'ambos'],
  lifts: [toModal],
  adjectiveOrder: PRENOMINAL_ADJECTIVES,
  ...verbGroup,
});

export const ordering: Ordering = {
  ...shared,
  layouts: shared.layouts.map((layout) =>
    layout.name === 'noun phrase' ? { ...layout, firm: [...(layout.firm ?? []), ...FIRM_IN_NOUN_PHRASE] } : layout,
  ),
};
