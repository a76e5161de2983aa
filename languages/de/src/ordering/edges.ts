import { type Layout, OPENING, OPENING_MARKS } from '@kelma/core/plugin';

/** The slots with which any phrase starts. Every subordinate clause has a comma: *…, dass er kommt*. */
export const opening: Layout['slots'] = {
  ...OPENING,
  openingMark: [...OPENING_MARKS, { rel: 'punct', lemma: [',', ';'], head: { rel: ['ccomp', 'advcl', 'xcomp'] } }],
};
