import type { Feature } from './feature.ts';

/** A difference of more letters than this counts no more. */
const MOST = 4;

/** The letters by which an adjective is longer than the next one of its noun: *a long, complicated story*. */
export const shortFirst: Feature = {
  name: 'shortFirst',
  weight: -0.5,
  measure: ({ words }) =>
    words.reduce((letters, { base, head, form, next }) => {
      const isPair = base === 'amod' && next?.base === 'amod' && next.head === head;
      return letters + (isPair ? Math.min(MOST, Math.max(0, form.length - next.form.length)) : 0);
    }, 0),
};
