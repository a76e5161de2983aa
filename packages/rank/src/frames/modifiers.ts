import { type AdjectivePhrase, KelmaError, type Tense, type WhKind } from '@kelma/core';
import { wordList } from '@kelma/core/plugin';
import type { MarkedRole } from '../ngrams.ts';
import { GAP, type Place, type Recasting, withAnchor } from './recast.ts';
import { CIRCUMSTANCES } from './roles.ts';
import { among, lemmasOf, type Node, type Slots } from './slots.ts';
import type { Slot, Value } from './types.ts';

const ADJECTIVE: AdjectivePhrase = { type: 'adj', head: 'adjective' };

const QUESTIONS: Partial<Record<MarkedRole, WhKind>> = {
  beneficiary: 'who',
  accompanier: 'who',
  location: 'where',
  destination: 'where',
  time: 'when',
  manner: 'how',
  cause: 'why',
  purpose: 'why',
};

export function recastGradable(recasting: Recasting, slots: Slots, category: 'adjective' | 'adverb'): Node {
  const node = {
    type: category === 'adjective' ? 'adj' : 'adv',
    head: among(lemmasOf(slots.frame)),
    degree: slots.field('degree', 'degree', ADJECTIVE),
    modifiers: slots.all('premod', 'postmod').map(({ value }) => recasting.phrase(value, { usual: 'adverb' })),
  };
  return slots.finish(node, `an ${category}`);
}

function circumstance(recasting: Recasting, role: MarkedRole, slot: Slot, controller?: Value, tense?: Tense): Node {
  const { prepositions, conjunctions, presentForFuture } = recasting.wording;
  const mark: Place['mark'] = (node, category, anchors) => {
    if (!anchors && (category === 'adverb' || category === 'adjective')) return node;
    const usual = (category === 'verb' ? conjunctions : prepositions)?.[role] ?? '';
    const marks = anchors ?? wordList(usual);
    if (marks.length === 0) {
      throw new KelmaError(`this language has no word to mark such a :${slot.role}; give one with :anchor`, slot);
    }
    const phrase = withAnchor(node, category, marks);
    return role === 'destination' && phrase.type === 'pp' ? { ...phrase, motion: true } : phrase;
  };
  return recasting.phrase(slot.value, {
    usual: role === 'manner' ? 'adverb' : 'noun',
    asks: QUESTIONS[role],
    mark,
    tense: tense === 'future' && presentForFuture?.includes(role) ? 'present' : tense,
    ...(role === 'purpose' && { controller, clause: { mood: 'infinitive' } }),
  });
}

/** A modifier for time, place, cause or the like. */
export interface Circumstance {
  readonly role: MarkedRole;
  readonly value: Value;
  readonly phrase: Node;
}

/** `controller` may be the unsaid subject of a purpose, and `tense` is the main clause's. */
export function circumstancesOf(recasting: Recasting, slots: Slots, controller?: Value, tense?: Tense): Circumstance[] {
  return CIRCUMSTANCES.flatMap((role) =>
    slots
      .all(role)
      .map((slot) => ({ role, value: slot.value, phrase: circumstance(recasting, role, slot, controller, tense) })),
  );
}

/** `(d / dog :agent-of (b / bark))` is *the dog that barks*. */
export function relativeClausesOf(recasting: Recasting, slots: Slots): Node[] {
  return slots.all('inverse').map(({ role, value, line }) => {
    const gap = { role: role.replace(/-of$/, ''), value: GAP, line };
    const clause = { complementiser: among([true, false]) };
    return recasting.phrase(value, { usual: 'verb', gap, antecedent: slots.frame, clause });
  });
}
