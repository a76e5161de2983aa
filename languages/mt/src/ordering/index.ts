import type { Ordering } from '@kelma/core/plugin';
import { clause, clauseLifts } from './clause.ts';
import { nounPhrase } from './noun-phrase.ts';

export const ordering: Ordering = { layouts: [clause, nounPhrase], lifts: clauseLifts };
