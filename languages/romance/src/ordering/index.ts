import type { Lift, Ordering } from '@kelma/core/plugin';
import { clause } from './clause.ts';
import { frontingLift } from './lifts.ts';
import { modifierPhrase } from './modifier-phrase.ts';
import { type NounOrderDifferences, nounPhrase } from './noun-phrase.ts';
import type { VerbGroup } from './verb-group.ts';

export interface OrderingDifferences extends VerbGroup, NounOrderDifferences {
  /** The language's own lifts, such as those of clitics. */
  readonly lifts?: readonly Lift[];
}

export function romanceOrdering(language: OrderingDifferences): Ordering {
  return {
    layouts: [clause(language), modifierPhrase, nounPhrase(language)],
    lifts: [frontingLift, ...(language.lifts ?? [])],
  };
}
