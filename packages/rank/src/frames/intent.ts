import { KelmaError, type Role } from '@kelma/core';
import type { Graph } from './graph.ts';
import type { Participants } from './participants.ts';
import type { Node, Slots } from './slots.ts';
import type { Value } from './types.ts';

/** `:topic b`, `:contrast d` and `:polite +`, for the choosers. `modifiers` are in the order of the clause's own. */
export function intentOf(
  graph: Graph,
  slots: Slots,
  participants: Participants,
  modifiers: readonly Value[],
): Node | undefined {
  if (!slots.has('topic', 'contrast', 'polite')) return undefined;

  function find(name: 'topic' | 'contrast', others: readonly Value[]): Role | number | undefined {
    const pointer = slots.one(name);
    if (!pointer) return undefined;
    const target = graph.resolve(pointer);
    const role = (Object.keys(participants) as Role[]).find((each) => participants[each] === target);
    const index = others.findIndex((modifier) => graph.resolve(modifier) === target);
    if (role || index >= 0) return role ?? index;
    const allowed = name === 'topic' ? 'a participant or modifier' : 'a participant';
    throw new KelmaError(`:${name} takes the variable of ${allowed} of ${slots.frame.variable}`, pointer);
  }

  return {
    topic: find('topic', modifiers),
    contrast: find('contrast', []),
    polite: slots.keywords('polite', ['+', '-'])?.includes('+'),
  };
}
