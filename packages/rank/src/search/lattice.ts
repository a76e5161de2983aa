import { checkSteps } from '../limits.ts';
import type { Choice } from '../open/template.ts';
import type { Packed, Sequence } from '../packing/packed.ts';

import type { Scorer } from './scorer.ts';

/** A step to another point: one form, one option of a choice, or both. */
export interface Arc {
  readonly form: string | undefined;
  /** The form as the model's words. */
  readonly words: readonly number[];
  readonly prior: number;
  readonly target: Point;
}

/** A place in the sentence, which is the same for all that have the same ways to go on. */
export class Point {
  /** The choice whose options the arcs are. */
  readonly choice: Choice | undefined;
  readonly arcs: readonly Arc[];
  /** The points that lead here by one item. */
  readonly before: Map<string | Packed, Point> = new Map();
  /** For each state of the model that arrives here, the number of its vertex in the trellis. */
  readonly vertices: Map<number, number> = new Map();

  constructor(choice: Choice | undefined, arcs: readonly Arc[]) {
    this.choice = choice;
    this.arcs = arcs;
  }
}

/** Lays a packed forest out from left to right. Each point comes before those that it leads to. */
export function latticeOf(sequence: Sequence, scorer: Scorer): Point[] {
  const points = [new Point(undefined, [])];

  const arcTo = (target: Point, form: string | undefined, prior: number): Arc => ({
    form,
    words: form === undefined ? [] : scorer.wordsOf(form),
    prior,
    target,
  });

  function optionsOf({ choice, options }: Packed, next: Point): Arc[] {
    return options.map((items, option) => {
      const form = typeof items[0] === 'string' ? items[0] : undefined;
      return arcTo(prepend(items, form === undefined ? 0 : 1, next), form, choice.priors[option] as number);
    });
  }

  function prepend(items: Sequence, from: number, end: Point): Point {
    let next = end;
    for (let i = items.length - 1; i >= from; i--) {
      const item = items[i] as string | Packed;
      let point = next.before.get(item);
      if (!point) {
        point =
          typeof item === 'string'
            ? new Point(undefined, [arcTo(next, item, 0)])
            : new Point(item.choice, optionsOf(item, next));
        next.before.set(item, point);
        points.push(point);
        checkSteps(points.length * POINT_COST);
      }
      next = point;
    }
    return next;
  }

  prepend(sequence, 0, points[0] as Point);
  return points.reverse();
}

/** A point takes the memory of this many steps. */
const POINT_COST = 20;
