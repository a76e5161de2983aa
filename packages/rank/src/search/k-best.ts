import TinyQueue from 'tinyqueue';
import type { Picks } from '../open/template.ts';
import type { Arc, Point } from './lattice.ts';
import type { Trellis } from './trellis.ts';

/** The forms said so far. Paths with the same forms have the same prefix. */
class Prefix {
  private readonly longer = new Map<string, Prefix>();
  /** The vertices that a path with these forms has been to. */
  readonly vertices: number[] = [];

  with(form: string | undefined): Prefix {
    if (form === undefined) return this;
    const known = this.longer.get(form);
    if (known) return known;
    const prefix = new Prefix();
    this.longer.set(form, prefix);
    return prefix;
  }
}

/** A path from the start, by its last step. */
interface Path {
  readonly previous: Path | undefined;
  /** The arc taken from the previous vertex, and the forms before it. */
  readonly option: number;
  readonly prefix: Prefix;
  readonly vertex: number;
  readonly score: number;
  /** The score of the best sentence that starts so. */
  readonly bound: number;
  /** Breaks ties, so that of equals the earlier alternative leads. */
  readonly order: number;
}

export interface Derivation {
  readonly picks: Picks;
  readonly scores: { readonly ngrams: number; readonly weights: number };
}

/**
 * The paths of a trellis, best first and only when asked for: A* search, whose estimates are exact. A path ends where
 * it meets a better one with the same forms, so choices that change nothing never multiply.
 */
export function* derivationsOf(trellis: Trellis, choiceCount: number): Generator<Derivation> {
  const { points, firstStep, targets, scores, rest } = trellis;
  const start = { previous: undefined, option: 0, prefix: new Prefix(), vertex: 0, score: 0, bound: 0, order: 0 };
  const queue = new TinyQueue<Path>([start], (a, b) => b.bound - a.bound || a.order - b.order);
  const lastArc = ({ previous, option }: Path): Arc | undefined => previous && points[previous.vertex]?.arcs[option];
  let order = 0;

  /** Follows the best steps to the end, and queues the others. */
  function complete(from: Path): Path | undefined {
    for (let path = from; ; ) {
      const prefix = path.prefix.with(lastArc(path)?.form);
      if (prefix.vertices.includes(path.vertex)) return undefined;
      prefix.vertices.push(path.vertex);
      let best: Path | undefined;
      for (let option = 0; option < (points[path.vertex] as Point).arcs.length; option++) {
        const step = (firstStep[path.vertex] as number) + option;
        const vertex = targets[step] as number;
        const score = path.score + (scores[step] as number);
        const next: Path = {
          previous: path,
          option,
          prefix,
          vertex,
          score,
          bound: score + (rest[vertex] as number),
          order: ++order,
        };
        const isBetter = !best || next.bound > best.bound;
        if (best) queue.push(isBetter ? best : next);
        if (isBetter) best = next;
      }
      if (!best) return path;
      path = best;
    }
  }

  for (let next = queue.pop(); next; next = queue.pop()) {
    const path = complete(next);
    if (!path) continue;
    const picks = new Uint16Array(choiceCount);
    let weights = 0;
    for (let step = path; step.previous; step = step.previous) {
      const choice = points[step.previous.vertex]?.choice;
      if (choice) picks[choice.id] = step.option;
      weights += (lastArc(step) as Arc).prior;
    }
    yield { picks, scores: { ngrams: path.score - weights, weights } };
  }
}
