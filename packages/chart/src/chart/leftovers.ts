import { KelmaError } from '@kelma/core';
import type { Seed } from '../grammar/lexicon.ts';
import type { CompiledRule } from '../grammar/rules.ts';
import { type Predicate, writePredicate } from '../semantics.ts';
import type { Bag } from './bag.ts';
import { Chart } from './chart.ts';
import { type Edge, Endless } from './edge.ts';

/** How far to look for the largest phrase that there is. */
const EDGES_TO_EXPLAIN = 3_000;

/** No sentence covers the input. */
export class CoverageError extends KelmaError {
  /** The predicates that are left over. */
  readonly leftOver: readonly Predicate[];

  constructor(reason: string, leftOver: readonly Predicate[]) {
    super(`${reason}: ${leftOver.map(writePredicate).join(', ')}`);
    this.leftOver = leftOver;
  }
}

/** The fault of a word or rule that is missing, if one is. It is known before any search. */
export function unknownPredicates(
  bag: Bag,
  seeds: readonly Seed[],
  rules: readonly CompiledRule[],
): CoverageError | undefined {
  const matches = rules
    .filter(({ pattern }) => pattern.length > 0 && bag.mayMatch(pattern))
    .flatMap(({ pattern }) => bag.matches(pattern));
  const left = [...seeds, ...matches].reduce((set, { coverage }) => set & ~coverage, bag.all);
  return left === 0n ? undefined : new CoverageError('no entry or rule covers', bag.within(left));
}

/** Fills a chart again, letting phrases go upward unfinished, to see what the largest sentence leaves out. */
export function explainFailure(
  bag: Bag,
  seeds: readonly Seed[],
  rules: readonly CompiledRule[],
  isWhole: (edge: Edge) => boolean,
): CoverageError {
  const chart = new Chart(bag, rules, undefined);
  try {
    chart.fill(seeds, EDGES_TO_EXPLAIN);
  } catch (error) {
    if (!(error instanceof Endless)) throw error;
  }
  const [fewest] = chart.edges
    .filter(isWhole)
    .map(({ coverage }) => bag.within(~coverage))
    .sort((a, b) => a.length - b.length);
  if (fewest?.length) return new CoverageError('no sentence covers everything; left over', fewest);
  const said = new Set(chart.edges.map(({ category }) => category.value('index')));
  const isSilent = (index: string): boolean => !said.has(index) && /^\p{Ll}\d*$/u.test(index);
  const dangling = bag.predicates.filter(({ args }) => args.some(isSilent));
  if (dangling.length > 0) return new CoverageError('no word stands for an argument of', dangling);
  return new CoverageError(`the words make no whole sentence for ${bag.top}; left over`, bag.predicates);
}
