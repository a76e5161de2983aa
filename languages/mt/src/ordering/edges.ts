import type { Layout } from '@kelma/core/plugin';

/** The slots with which any phrase starts: *, u* … */
export const opening: Layout['slots'] = {
  openingMark: [
    { rel: 'punct', place: 'before' },
    { rel: 'punct', lemma: ['(', '[', '“', '‘'] },
    { rel: 'punct', lemma: [',', ';'], head: { rel: ['conj', 'appos', 'parataxis', 'acl'] } },
  ],
  // *Mr Speaker:* …
  label: { rel: ['list', 'parataxis'], Class: 'opening' },
  conjunction: { rel: 'cc' },
  falseStart: { rel: 'reparandum' },
};

/** The rest of a name or fixed phrase, straight after its first word. */
export const wordParts: Layout['slots'] = { rest: { rel: ['flat', 'fixed', 'goeswith'] } };

/** The slots with which any phrase ends. */
export const closing: Layout['slots'] = {
  conjuncts: { rel: 'conj' },
  asides: [{ rel: ['parataxis', 'list', 'orphan', 'dep'] }, { rel: 'discourse:tag' }],
  closingMark: { holds: { rel: 'punct' }, sort: ({ lemma }) => ('.?!'.includes(lemma) ? 1 : 0) },
};
