import type { Feature } from './feature.ts';

const FUNCTION_WORDS = new Set(['punct', 'det', 'case', 'mark', 'aux', 'cop', 'cc', 'expl']);

/**
 * The content words that stand between a head and its dependent, in all. It lets a short phrase pass a long one:
 * *turned down for now a request to extend the deadline*.
 */
export const dependencyLength: Feature = {
  name: 'dependencyLength',
  weight: -1,
  measure({ words }) {
    const places = new Map(words.filter(({ base }) => !FUNCTION_WORDS.has(base)).map((word, place) => [word, place]));
    let between = 0;
    for (const [{ head }, place] of places) {
      const other = head && places.get(head);
      if (other !== undefined) between += Math.abs(place - other) - 1;
    }
    return between;
  },
};
