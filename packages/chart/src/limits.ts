/** Input past a limit is refused with a `KelmaError`. */
export const LIMITS = {
  /** Predicates of one input. */
  predicates: 500,
  /** Edges made for one input, those that join an equal edge included. */
  edges: 100_000,
  /** Tries to unify an edge with what another is looking for. */
  unifications: 400_000,
  /** Values in one category. */
  categorySize: 300,
  /** Readings that the alternatives of one entry or rule multiply out to. */
  readings: 1_000,
} as const;
