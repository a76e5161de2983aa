import type { AgreementRule } from '@kelma/core/plugin';
import { coordinated } from './subjects.ts';

export const nounPhraseRules: readonly AgreementRule[] = [
  {
    // It was Mary and I who *were* late.
    name: 'the pronoun of a cleft takes Person and Number from its focus',
    word: { upos: 'PRON', PronType: 'Rel', where: ({ antecedent }) => antecedent?.base === 'xcomp' },
    takes: ['Person', 'Number'],
    from: 'antecedent',
    coordinated,
  },
  {
    // The people who *buy*.
    name: 'a relative pronoun takes Person and Number from its noun',
    word: { upos: ['PRON', 'DET'], PronType: 'Rel' },
    takes: ['Person', 'Number'],
    from: 'antecedent',
  },
  {
    // *These* files.
    name: 'these and those take Number from their noun',
    word: { rel: 'det', lemma: ['this', 'that'] },
    takes: ['Number'],
    from: 'head',
  },
];
