import type { Layout, Word } from '@kelma/core/plugin';

/** The slots with which any phrase starts: *, et* … */
export const opening: Layout['slots'] = {
  openingMark: [
    { rel: 'punct', place: 'before' },
    { rel: 'punct', lemma: ['(', '[', '«', '“', '¿', '¡'] },
    { rel: 'punct', lemma: [',', ';'], head: { rel: ['conj', 'appos', 'parataxis', 'acl'] } },
  ],
  conjunction: { rel: 'cc' },
  falseStart: { rel: 'reparandum' },
};

/** The slots with which any phrase ends. */
export const closing: Layout['slots'] = {
  conjuncts: { rel: 'conj' },
  asides: { rel: ['parataxis', 'list', 'orphan', 'dep'] },
  closingMark: { holds: { rel: 'punct' }, sort: ({ lemma }) => ('.?!'.includes(lemma) ? 1 : 0) },
};

/** The rest of a name or fixed phrase, straight after its first word. */
export const wordParts: Layout['slots'] = { rest: { rel: ['flat', 'fixed', 'goeswith'] } };

/** Of two links in UD input the shorter is the inner one, and *que* innermost: *jusqu'*en, *como* em, *para* que. */
export function linkRank({ source, lemma, base }: Word): number {
  if (!source) return 0;
  return base === 'mark' && /^(?:que|che)$/.test(lemma) ? 0 : -lemma.length;
}
