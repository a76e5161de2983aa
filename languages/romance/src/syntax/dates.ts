import type { Word } from '@kelma/core/plugin';

/** A `value` with a date. */
export const isDate = ({ canned, upos }: Word): boolean => canned && upos === 'PROPN';
