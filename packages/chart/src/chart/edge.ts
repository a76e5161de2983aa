import { KelmaError } from '@kelma/core';
import type { OpenPhrase } from '@kelma/rank';
import { concatenate, pack } from '../grammar/pieces.ts';
import type { CompiledRule } from '../grammar/rules.ts';
import { LIMITS } from '../limits.ts';
import type { Node } from '../unification.ts';

/** A rule that has found some of its daughters, and looks for the next. */
export interface ActiveEdge {
  readonly compiled: CompiledRule;
  readonly structure: Node;
  /** In the order that they were found. */
  readonly found: readonly Edge[];
  readonly coverage: bigint;
}

/** A phrase. All the ways to say the same predicates in the same category are one edge. */
export interface Edge {
  readonly category: Node;
  /** The category as text. */
  readonly key: string;
  readonly coverage: bigint;
  /** The indices that its category shows. */
  readonly shown: readonly unknown[];
  /** The rule that made it, if another rule cares. */
  readonly origin: string | undefined;
  readonly words: OpenPhrase[];
  readonly derivations: ActiveEdge[];
}

/** The grammar makes more than a chart may hold. */
export class Endless extends KelmaError {}

export function checkEdges(count: number, maker: string): void {
  if (count <= LIMITS.edges) return;
  throw new Endless(`the grammar does not end: the chart passes ${LIMITS.edges} edges, the last from ${maker}`);
}

/** The open tree of some edges, in which each edge below them is one shared part. */
export function treeOf(edges: readonly Edge[]): OpenPhrase {
  const pieces = new Map<Edge, OpenPhrase | undefined>();

  function pieceOf(edge: Edge, user: string): OpenPhrase {
    const known = pieces.get(edge);
    if (known) return known;
    if (pieces.has(edge)) {
      throw new KelmaError(
        `the grammar does not end: the rule "${user}" applies to its own result and covers nothing more`,
      );
    }
    pieces.set(edge, undefined);
    const piece = pack([...edge.words, ...edge.derivations.map(build)]);
    pieces.set(edge, piece);
    return piece;
  }

  function build({ compiled: { rule, order }, structure, found }: ActiveEdge): OpenPhrase {
    const daughters = order.map((_, i) => pieceOf(found[order.indexOf(String(i))] as Edge, rule.name));
    return rule.build?.(daughters, (variable) => structure.value(variable)) ?? concatenate(daughters, rule.name);
  }

  return pack(edges.map((edge) => pieceOf(edge, '')));
}
