export { CoverageError } from './chart/leftovers.ts';
export { type ChartGenerator, createGenerator, type Generation } from './generator.ts';
export { CATEGORIAL_RULES } from './grammar/categorial-rules.ts';
export { DEFAULT_RULES } from './grammar/default-rules.ts';
export { extend } from './grammar/pieces.ts';
export type * from './grammar/types.ts';
export { LIMITS } from './limits.ts';
export { type Predicate, parseSemantics, type Semantics } from './semantics.ts';
export type { Atom, Description } from './unification.ts';
