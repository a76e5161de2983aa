import { type AgreementRule, wordSet } from '@kelma/core/plugin';
import { romanceAgreement } from '@kelma/romance';
import { SUBJUNCTIVE_AFTER } from '../lexicon/verbs.ts';
import { perfectAgreesWith } from './participles.ts';
import { alternatives, isThirdPerson, subjectRules } from './subjects.ts';

export const agreement: readonly AgreementRule[] = romanceAgreement({
  alternatives,
  perfectAuxiliaries: ['avoir', 'être'],
  beforeGerund: 'en',
  subjunctiveAfter: SUBJUNCTIVE_AFTER,
  perfectAgreesWith,
  cleftAgreesWith: isThirdPerson,
  promising: wordSet('promettre jurer menacer sembler paraître'),
  rules: subjectRules,
});
