import { checkSteps } from '../limits.ts';
import type { Point } from './lattice.ts';
import type { Scorer } from './scorer.ts';

/**
 * A lattice with each point split by the words at its left edge, as far as the model tells them apart. Vertex 0 is the
 * start. A vertex has one step for each arc of its point, from `firstStep` on.
 */
export interface Trellis {
  readonly points: readonly Point[];
  readonly firstStep: readonly number[];
  /** For each step, the vertex that it leads to, and its score. */
  readonly targets: readonly number[];
  readonly scores: readonly number[];
  /** For each vertex, the score of the best way to the end. */
  readonly rest: Float64Array;
}

export function trellisOf(lattice: readonly Point[], scorer: Scorer): Trellis {
  const points = lattice.slice(0, 1);
  const firstStep = [0];
  const targets: number[] = [];
  const scores: number[] = [];
  const visited: number[] = [];
  const cursor = { state: 0, score: 0 };
  points[0]?.vertices.set(0, 0);
  for (const { arcs, vertices } of lattice) {
    checkSteps(targets.length + arcs.length * vertices.size);
    for (const [state, vertex] of vertices) {
      visited.push(vertex);
      firstStep[vertex] = targets.length;
      for (const { words, prior, target } of arcs) {
        cursor.state = state;
        cursor.score = prior;
        scorer.advance(cursor, words);
        if (target.arcs.length === 0) cursor.state = 0;
        let next = target.vertices.get(cursor.state);
        if (next === undefined) {
          next = points.push(target) - 1;
          firstStep.push(0);
          target.vertices.set(cursor.state, next);
        }
        targets.push(next);
        scores.push(cursor.score);
      }
    }
  }

  const rest = new Float64Array(points.length);
  for (const vertex of visited.reverse()) {
    const first = firstStep[vertex] as number;
    const end = first + (points[vertex] as Point).arcs.length;
    let best = first === end ? 0 : Number.NEGATIVE_INFINITY;
    for (let step = first; step < end; step++) {
      best = Math.max(best, (scores[step] as number) + (rest[targets[step] as number] as number));
    }
    rest[vertex] = best;
  }
  return { points, firstStep, targets, scores, rest };
}
