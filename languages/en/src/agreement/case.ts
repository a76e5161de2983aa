import type { AgreementRule, Word } from '@kelma/core/plugin';

/** *She* saw *him*. */
function caseOf(word: Word): string {
  if (word.Case) return word.Case;
  if (word.find('case')?.upos === 'ADP') return 'Acc';
  if (word.head && (word.base === 'conj' || word.base === 'appos')) return caseOf(word.head);
  return word.base === 'nsubj' || word.base === 'expl' || word.base === 'root' ? 'Nom' : 'Acc';
}

export const caseRules: readonly AgreementRule[] = [
  {
    name: 'a pronoun takes its Case from its role',
    word: { upos: 'PRON', PronType: 'Prs' },
    gets: (word) => ({ Case: caseOf(word) }),
  },
];
