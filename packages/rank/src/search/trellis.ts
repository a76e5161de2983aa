import { checkSteps } from '../limits.ts';
import type { Point } from './lattice.ts';
import type { State } from './scorer.ts';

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

export function trellisOf(lattice: readonly Point[], start: State): Trellis {
  const points: Point[] = [];
  const firstStep: number[] = [];
  const targets: number[] = [];
  const scores: number[] = [];
  /** For each step, the state that it ends in. */
  const states: State[] = [];
  /** The steps that lead to a point are a list: the last by the point's id, and each one's predecessor. */
  const lastArrival = new Int32Array(lattice.length).fill(-1);
  const earlierArrival: number[] = [];
  /** By the id of a state, the last vertex made for it. */
  const vertexOf: number[] = [];

  function addVertex(point: Point, from: State): number {
    firstStep.push(targets.length);
    checkSteps(targets.length + point.arcs.length);
    for (const { words, prior, target } of point.arcs) {
      let state = from;
      let score = prior;
      for (const word of words) {
        const step = state.step(word);
        state = step.state;
        score += step.score;
      }
      earlierArrival.push(lastArrival[target.id] as number);
      lastArrival[target.id] = targets.push(0) - 1;
      // All sentences end in one vertex.
      states.push(target.id === 0 ? start : state);
      scores.push(score);
    }
    return points.push(point) - 1;
  }

  addVertex(lattice[0] as Point, start);
  for (const point of lattice) {
    const first = points.length;
    for (let step = lastArrival[point.id] as number; step >= 0; step = earlierArrival[step] as number) {
      const state = states[step] as State;
      while (vertexOf.length <= state.id) vertexOf.push(-1);
      if ((vertexOf[state.id] as number) < first) vertexOf[state.id] = addVertex(point, state);
      targets[step] = vertexOf[state.id] as number;
    }
  }
  return { points, firstStep, targets, scores, rest: bestWaysOn(firstStep, targets, scores) };
}

/** Every step leads to a later vertex, so one pass from the end is enough. */
function bestWaysOn(firstStep: readonly number[], targets: readonly number[], scores: readonly number[]): Float64Array {
  const rest = new Float64Array(firstStep.length);
  for (let vertex = firstStep.length - 1, end = targets.length; vertex >= 0; vertex--) {
    const first = firstStep[vertex] as number;
    let best = first === end ? 0 : Number.NEGATIVE_INFINITY;
    for (let step = first; step < end; step++) {
      best = Math.max(best, (scores[step] as number) + (rest[targets[step] as number] as number));
    }
    rest[vertex] = best;
    end = first;
  }
  return rest;
}
