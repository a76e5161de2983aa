import type { Lift } from '@kelma/core/plugin';

export const lifts: readonly Lift[] = [
  {
    // *X'*irid jikteb?
    name: 'a question phrase goes to the front of the clause that asks',
    word: { Class: 'wh', head: { Clause: [null, 'chained'] } },
    to: { Clause: 'question' },
    through: { rel: ['xcomp', 'ccomp'] },
  },
];
