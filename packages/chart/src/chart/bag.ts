import { type Bindings, match } from '../grammar/patterns.ts';
import { addTo } from '../groups.ts';
import type { Predicate, Semantics } from '../semantics.ts';
import { argument, type Node } from '../unification.ts';
import { checkEdges } from './edge.ts';

/** One way in which a pattern is among the predicates. */
export interface Match {
  readonly predicates: readonly Predicate[];
  readonly coverage: bigint;
  readonly bindings: Bindings;
}

/** The highest bit of a set, or none. */
export const lastOf = (set: bigint): bigint => (set === 0n ? 0n : 1n << BigInt(set.toString(2).length - 1));

/** The predicates of an input. A set of them is a `bigint` with a bit for each. */
export class Bag {
  readonly top: string;
  readonly predicates: readonly Predicate[];
  readonly all: bigint;
  /** The node of each argument, as a variable of its name. */
  readonly args: Map<string, Node> = new Map();
  private readonly bits: ReadonlyMap<Predicate, bigint>;
  private readonly byName = new Map<string, Predicate[]>();
  private readonly byIndex = new Map<string, Predicate[]>();
  /** The predicates that have each index as any argument. */
  private readonly mentioning = new Map<string, Predicate[]>();
  private readonly mentionSets: ReadonlyMap<unknown, bigint>;
  private readonly belowSets = new Map<string, bigint>();

  constructor({ top, predicates }: Semantics) {
    this.top = top;
    this.predicates = predicates;
    this.bits = new Map(predicates.map((predicate, i) => [predicate, 1n << BigInt(i)]));
    this.all = this.coverageOf(predicates);
    for (const predicate of predicates) {
      for (const value of predicate.args) this.args.set(`?${value}`, argument(value));
      addTo(this.byName, predicate.name, predicate);
      addTo(this.byIndex, predicate.args[0] as string, predicate);
    }
    for (const predicate of predicates) {
      // An index is an argument that some predicate is about.
      for (const index of new Set(predicate.args))
        if (this.byIndex.has(index)) addTo(this.mentioning, index, predicate);
    }
    this.mentionSets = new Map([...this.mentioning].map(([index, own]) => [index, this.coverageOf(own)]));
  }

  coverageOf(predicates: readonly Predicate[]): bigint {
    return predicates.reduce((set, predicate) => set | (this.bits.get(predicate) as bigint), 0n);
  }

  within(set: bigint): Predicate[] {
    return this.predicates.filter((predicate) => (this.bits.get(predicate) as bigint) & set);
  }

  /** The predicates whose first argument is the index. */
  about(index: string): readonly Predicate[] {
    return this.byIndex.get(index) ?? [];
  }

  /** How many predicates about something else have the index. */
  mentionsOf(index: string): number {
    return (this.mentioning.get(index)?.length ?? 0) - this.about(index).length;
  }

  /** The predicates that have a value as an index; none for a constant. */
  having(value: unknown): bigint {
    return this.mentionSets.get(value) ?? 0n;
  }

  /** Whether the input has a predicate of each name in a pattern. */
  mayMatch(pattern: readonly Predicate[]): boolean {
    return pattern.every(({ name }) => this.byName.has(name));
  }

  /** The predicates that are reached from the top only through an index, and so belong in its phrase. */
  below(index: string): bigint {
    let set = this.belowSets.get(index);
    if (set === undefined) {
      set = this.reachedFrom(index, undefined) & ~(index === this.top ? 0n : this.reachedFrom(this.top, index));
      this.belowSets.set(index, set);
    }
    return set;
  }

  /** Each way in which a pattern is among the predicates that are not `taken`. */
  matches(pattern: readonly Predicate[], bindings: Bindings = new Map(), taken = 0n): Match[] {
    let matches: Match[] = [{ predicates: [], coverage: 0n, bindings }];
    for (const wanted of pattern) {
      checkEdges(matches.length, `a meaning with ${wanted.name}`);
      const longer: Match[] = [];
      for (const { predicates, coverage, bindings: known } of matches) {
        const index = known.get(wanted.args[0] as string);
        for (const predicate of index === undefined ? (this.byName.get(wanted.name) ?? []) : this.about(index)) {
          if (predicate.name !== wanted.name) continue;
          const bit = this.bits.get(predicate) as bigint;
          const more = !(bit & (coverage | taken)) && match(wanted, predicate, known);
          if (more) longer.push({ predicates: [...predicates, predicate], coverage: coverage | bit, bindings: more });
        }
      }
      matches = longer;
    }
    return matches;
  }

  private reachedFrom(start: string, barred: string | undefined): bigint {
    const indices = new Set([start]);
    let reached = 0n;
    for (const index of indices) {
      reached |= this.having(index);
      for (const { args } of this.mentioning.get(index) ?? []) {
        for (const value of args) if (value !== barred) indices.add(value);
      }
    }
    return reached;
  }
}
