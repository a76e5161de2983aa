import { KelmaError } from '@kelma/core';

/** Input past a limit is refused with a `KelmaError`. */
export const LIMITS = {
  /** Phrases, lists and alternatives inside one another, in an open tree or a frame. */
  depth: 400,
  /** Nodes and alternatives of an open tree. A part that alternatives share counts once. */
  nodes: 100_000,
  /** Choice points of an open tree. */
  choices: 5_000,
  /** Alternatives of one choice point. */
  alternatives: 10_000,
  /** Items of one `anyOrder`. */
  anyOrder: 8,
  /** Words realised to pack one forest. Choices that are independent add to this; those that interact multiply. */
  packingWords: 2_000_000,
  /** Steps of the search, each of which scores one word after the two before it. */
  searchSteps: 5_000_000,
  /** Sentences asked for at once. */
  results: 10_000,
  /** Characters of one frame in Penman notation. */
  frameLength: 1_000_000,
} as const;

export function checkSteps(steps: number): void {
  if (steps > LIMITS.searchSteps) {
    throw new KelmaError(
      `the search takes more than ${LIMITS.searchSteps} steps; give fewer alternatives side by side`,
    );
  }
}
