/** Input past a limit is refused with a `KelmaError`. */
export const LIMITS = {
  /** Phrases, lists and alternatives inside one another, in an open tree or a frame. */
  depth: 400,
  /** Nodes and alternatives of an open tree. A part that alternatives share counts once. */
  nodes: 100_000,
  /** Items of one `anyOrder`. */
  anyOrder: 8,
  /** Words realised to pack one forest. Choices that are independent add to this; those that interact multiply. */
  packingWords: 2_000_000,
  /** Sentences asked for at once. */
  results: 10_000,
  /** Characters of one frame in Penman notation. */
  frameLength: 1_000_000,
} as const;
