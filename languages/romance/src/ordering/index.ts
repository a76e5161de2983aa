import type { Lift, Ordering } from '@kelma/core/plugin';
import { clause, frontingLift, type VerbGroup } from './clause.ts';
import { modifierPhrase } from './modifier-phrase.ts';
import { type NounOrderDifferences, nounPhrase } from './noun-phrase.ts';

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
