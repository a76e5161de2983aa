import type { Layout } from '@kelma/core/plugin';

/** The slots with which any phrase starts: *, sondern auch* … */
export const opening: Layout['slots'] = {
  openingMark: [
    { rel: 'punct', place: 'before' },
    { rel: 'punct', lemma: ['(', '[', '„', '``'] },
    {
      rel: 'punct',
      lemma: [',', ';'],
      head: { rel: ['conj', 'appos', 'parataxis', 'acl', 'ccomp', 'advcl', 'xcomp'] },
    },
  ],
  conjunction: { rel: 'cc' },
};

/** The slots with which any phrase ends. */
export const closing: Layout['slots'] = {
  conjuncts: { rel: 'conj' },
  asides: { rel: ['parataxis', 'list', 'orphan', 'dep'] },
  closingMark: { holds: { rel: 'punct' }, sort: ({ lemma }) => ('.?!'.includes(lemma) ? 1 : 0) },
};
