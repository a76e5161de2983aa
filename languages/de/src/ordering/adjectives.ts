import type { Word } from '@kelma/core/plugin';

const ADJECTIVE_ORDER = ['opinion', 'size', 'age', 'colour', 'origin'];

const KIND = /(?:isch|lich|al|ell|iv|är|deutsch)$|^\p{Lu}/u;

/** *Ein schöner großer alter roter* Ball. Where an adjective has no class, the tree's order stands. */
export function compareAdjectives(a: Word, b: Word): number {
  if (a.Class === 'further' || b.Class === 'further')
    return Number(b.Class === 'further') - Number(a.Class === 'further');
  if (a.Class && b.Class) return ADJECTIVE_ORDER.indexOf(a.Class) - ADJECTIVE_ORDER.indexOf(b.Class);
  // A treebank has no order to keep: a long attribute leads, and one that says what kind stands next to the noun.
  return a.source ? Math.sign(b.size - a.size) || Number(KIND.test(a.lemma)) - Number(KIND.test(b.lemma)) : 0;
}
