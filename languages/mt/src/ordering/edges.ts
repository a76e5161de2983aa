import { CLOSING, type Layout, OPENING, OPENING_MARKS, type Word } from '@kelma/core/plugin';
import { LATE, OPENS_CLAUSE } from '../marks.ts';

/** The slots with which any phrase starts: *, u* … */
export const opening: Layout['slots'] = {
  openingMark: OPENING_MARKS,
  // *Mr Speaker:* …
  label: { rel: ['list', 'parataxis'], is: OPENS_CLAUSE },
  ...OPENING,
};

/** A treebank may hang the mark on the first of two clauses. */
const standsBetweenClauses = ({ lin, head }: Word): boolean =>
  lin > 0 && (head as Word).dependents.some(({ base }) => base === 'conj' || base === 'parataxis');

/** The slots with which any phrase ends. */
export const closing: Layout['slots'] = {
  // Ġie*;* imbagħad telaq.
  semicolon: { rel: 'punct', lemma: ';', place: 'after', where: standsBetweenClauses },
  ...CLOSING,
  asides: [{ rel: ['parataxis', 'list', 'orphan', 'dep'] }, { rel: 'discourse:tag' }, { rel: 'vocative', is: LATE }],
};
