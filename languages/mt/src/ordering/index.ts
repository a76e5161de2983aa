import type { Ordering } from '@kelma/core/plugin';
import { clause } from './clause.ts';
import { lifts } from './lifts.ts';
import { nounPhrase } from './noun-phrase.ts';

export const ordering: Ordering = { layouts: [clause, nounPhrase], lifts };
