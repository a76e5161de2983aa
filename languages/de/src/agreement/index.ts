import type { AgreementRule } from '@kelma/core/plugin';
import { caseRules } from './case.ts';
import { nounPhraseRules } from './noun-phrase.ts';
import { subjectRules } from './subjects.ts';

export const agreement: readonly AgreementRule[] = [...caseRules, ...nounPhraseRules, ...subjectRules];
