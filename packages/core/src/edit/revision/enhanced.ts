import type { UdWord } from '../../annotation/ud-word.ts';

interface Edge {
  /** The ID of the head, or 0. */
  readonly head: number;
  readonly relation: string;
}

/** An enhanced graph has empty nodes where the basic tree has `orphan`, and an edit keeps none. */
function basicEdges(word: UdWord): Edge[] {
  return [{ head: word.head?.id ?? 0, relation: word.base === 'orphan' ? 'dep' : word.deprel }];
}

/** A word's edges in the input, renumbered, if its basic arc is the same and none of its heads is gone. */
function keptEdges({ source, head, deprel }: UdWord, newIds: ReadonlyMap<string, number>): Edge[] | undefined {
  if (!source?.deps || source.deprel !== deprel || source.head !== (head ? head.source?.id : 0)) return undefined;
  const edges = source.deps.split('|').map((edge) => {
    const colon = edge.indexOf(':');
    return { head: newIds.get(edge.slice(0, colon)) ?? -1, relation: edge.slice(colon + 1) };
  });
  return edges.every((edge) => edge.head >= 0) ? edges : undefined;
}

function isConnected(graph: readonly (readonly Edge[])[]): boolean {
  const below: number[][] = Array.from({ length: graph.length + 1 }, () => []);
  for (const [i, edges] of graph.entries()) for (const { head } of edges) below[head]?.push(i + 1);
  const reached = new Set([0]);
  for (const id of reached) for (const dependent of below[id] ?? []) reached.add(dependent);
  return reached.size > graph.length;
}

/**
 * Fills DEPS after an edit that changed the arcs, since a file has it in all its sentences or in none. Edges between
 * words that kept their arcs stay, and any other word gets its basic arc.
 */
export function renewEnhancedGraph(words: readonly UdWord[]): void {
  const newIds = new Map([['0', 0]]);
  for (const { source, id } of words) if (source?.deps) newIds.set(String(source.id), id);
  const kept = words.map((word) => keptEdges(word, newIds) ?? basicEdges(word));
  for (const [i, edges] of (isConnected(kept) ? kept : words.map(basicEdges)).entries()) {
    const sorted = edges.toSorted((a, b) => a.head - b.head);
    (words[i] as UdWord).deps = sorted.map(({ head, relation }) => `${head}:${relation}`).join('|');
  }
}
