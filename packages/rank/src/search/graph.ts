import type { Cursor } from '../ngrams/model.ts';
import type { Choice } from '../open/template.ts';
import type { Packed, Sequence } from '../packing/packed.ts';
import type { Scorer } from './scorer.ts';

/** All the ways to say one stretch of the forest between the same words at its edges. */
export interface Vertex {
  readonly edges: Edge[];
  /** The score of the best. */
  best: number;
}

/** One way to make a vertex: from `left`, then `words`, then `right`. */
export interface Edge {
  readonly left: Vertex | undefined;
  readonly words: string;
  readonly right: Vertex | undefined;
  readonly score: number;
  /** The choice that it makes, if any. */
  readonly choice: Choice | undefined;
  readonly option: number;
}

/** Vertices by the model's state at their right edge. */
type Ends = Map<number, Vertex>;

function add(ends: Ends, state: number, edge: Edge): void {
  const best = (edge.left?.best ?? 0) + edge.score + (edge.right?.best ?? 0);
  const vertex = ends.get(state);
  if (!vertex) ends.set(state, { edges: [edge], best });
  else {
    vertex.edges.push(edge);
    vertex.best = Math.max(vertex.best, best);
  }
}

/** Splits each packed choice by the words at its edges, as far as the model tells them apart, and scores the pieces. */
export function scoreForest(sequence: Sequence, scorer: Scorer): Vertex {
  const known = new Map<Packed, Map<number, Ends>>();
  const cursor: Cursor = { state: 0, score: 0 };

  function endsOf(packed: Packed, state: number): Ends {
    const byState = known.get(packed) ?? new Map<number, Ends>();
    let ends = byState.get(state);
    if (!ends) {
      ends = new Map();
      for (const [option, items] of packed.options.entries()) extend(ends, items, state, packed.choice, option);
      known.set(packed, byState.set(state, ends));
    }
    return ends;
  }

  /** Adds to `ends` the ways through a sequence. */
  function extend(ends: Ends, items: Sequence, start: number, choice: Choice | undefined, option: number): void {
    let frontier: Iterable<[number, Vertex | undefined]> = [[start, undefined]];
    for (let from = 0, to = 0; to <= items.length; from = ++to) {
      let words = '';
      while (typeof items[to] === 'string') words += `${items[to++]} `;
      const packed = items[to] as Packed | undefined;
      const next: Ends = new Map();
      for (const [state, left] of frontier) {
        cursor.state = state;
        cursor.score = 0;
        for (let i = from; i < to; i++) scorer.advance(cursor, items[i] as string);
        if (packed) {
          const { score } = cursor;
          for (const [end, right] of endsOf(packed, cursor.state)) {
            add(next, end, { left, words, right, score, choice: undefined, option: 0 });
          }
        } else {
          cursor.score += choice?.priors[option] ?? 0;
          add(ends, choice ? cursor.state : 0, { left, words, right: undefined, score: cursor.score, choice, option });
        }
      }
      frontier = next;
    }
  }

  const top: Ends = new Map();
  extend(top, sequence, 0, undefined, 0);
  return top.get(0) as Vertex;
}
