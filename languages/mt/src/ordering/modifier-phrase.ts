import type { Layout } from '@kelma/core/plugin';

/** What stands before an adjective or adverb. */
export const beforeModifier: Layout['slots'] = {
  // L-*aktar* importanti; *pjuttost* kbir.
  degree: { rel: 'advmod', head: { upos: ['ADJ', 'ADV'] } },
  // *Sentejn* akbar; *ġimgħa* ilu.
  measure: { rel: 'obl:unmarked', head: { upos: ['ADJ', 'ADV'] } },
};

/** What stands straight after one. */
export const afterModifier: Layout['slots'] = {
  // Kbir *ħafna*.
  lateDegree: { rel: 'advmod', Class: 'following', head: { upos: ['ADJ', 'ADV'] } },
};
