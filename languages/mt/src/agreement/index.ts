import type { AgreementRule } from '@kelma/core/plugin';
import { nounPhraseRules } from './noun-phrase.ts';
import { predicateRules } from './predicates.ts';
import { verbRules } from './verbs.ts';

export const agreement: readonly AgreementRule[] = [...verbRules, ...nounPhraseRules, ...predicateRules];
