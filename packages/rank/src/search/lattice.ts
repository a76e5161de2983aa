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
export interface Point {
  /** Counted from the end of the sentence, which is 0. */
  readonly id: number;
  /** The choice whose options the arcs are. */
  readonly choice: Choice | undefined;
  readonly arcs: readonly Arc[];
}

/** Lays a packed forest out from left to right. Each point comes before those that it leads to. */
export function latticeOf(sequence: Sequence, scorer: Scorer): Point[] {
  const points: Point[] = [{ id: 0, choice: undefined, arcs: [] }];
  /** For each item, the point before it by the point after it. */
  const known = new Map<string | Packed, Map<Point, Point>>();

  const arcTo = (target: Point, form: string | undefined, prior: number): Arc => ({
    form,
    words: form === undefined ? NO_WORDS : scorer.wordsOf(form),
    prior,
    target,
  });

  function optionsOf({ choice, options }: Packed, next: Point): Arc[] {
    return options.map((items, option) => {
      const form = typeof items[0] === 'string' ? items[0] : undefined;
      return arcTo(prepend(items, form === undefined ? 0 : 1, next), form, choice.priors[option] as number);
    });
  }

  function before(item: string | Packed, next: Point): Point {
    let byNext = known.get(item);
    if (!byNext) {
      byNext = new Map();
      known.set(item, byNext);
    }
    let point = byNext.get(next);
    if (!point) {
      const isForm = typeof item === 'string';
      const arcs = isForm ? [arcTo(next, item, 0)] : optionsOf(item, next);
      point = { id: points.length, choice: isForm ? undefined : item.choice, arcs };
      byNext.set(next, point);
      checkSteps(points.push(point) * POINT_COST);
    }
    return point;
  }

  function prepend(items: Sequence, from: number, end: Point): Point {
    let next = end;
    for (let i = items.length - 1; i >= from; i--) next = before(items[i] as string | Packed, next);
    return next;
  }

  prepend(sequence, 0, points[0] as Point);
  return points.reverse();
}

const NO_WORDS: readonly number[] = [];

/** A point takes the memory of this many steps. */
const POINT_COST = 20;
