import type { OrthographyRule } from '@kelma/core/plugin';

const NO_BREAK = '\u00a0';
const NARROW_NO_BREAK = '\u202f';

// « Quoi ? » : the space keeps a mark on the line of its word.
export const spacing: OrthographyRule = {
  name: 'no-break spaces',
  word: { upos: ['PUNCT', 'X'] },
  apply(mark) {
    const { form, previous, next } = mark;
    if (form === '.' || form === ',') return;
    if (form === ':' || form === '»') mark.space = NO_BREAK;
    else if (form === '«' && next) next.space = NO_BREAK;
    else if (/^[;?!]+$/.test(form) && !/^[?!([]+$/.test(previous?.form ?? '')) mark.space = NARROW_NO_BREAK;
  },
};
