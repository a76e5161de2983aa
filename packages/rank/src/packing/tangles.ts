import { type Choice, type Picks, reachOf } from '../open/template.ts';

/**
 * Choice points that do something together which none does alone: *give* and *a book* lose the *to* that *donate* or
 * *it* would need, and a French participle is feminine only if every conjunct is.
 */
export interface Tangle {
  /** Each choice point, and its options that play a part. The first option never does. */
  readonly members: ReadonlyMap<Choice, ReadonlySet<number>>;
  /** Those options are not all alike, so nothing packed under one of them may serve another. */
  readonly isStrict: boolean;
}

/** A tangle that can still come about, and the open choice points that lead to it. */
export interface Knot {
  readonly index: number;
  readonly isStrict: boolean;
  readonly ways: readonly Choice[];
}

export function knotsAmong(open: readonly Choice[], tangles: readonly Tangle[], picks: Picks): Knot[] {
  return tangles.flatMap(({ members, isStrict }, index) => {
    const ways: Choice[] = [];
    for (const [member, options] of members) {
      const pick = picks[member.id] as number;
      if (options.has(pick)) continue;
      const way = pick === 0 ? open.find((choice) => reachOf(choice).has(member)) : undefined;
      if (!way) return [];
      ways.push(way);
    }
    return [{ index, isStrict, ways }];
  });
}

/** Names the knots that some choice points are in. Regions are shared only within a setting, and never without one. */
export function settingOf(choices: readonly Choice[], knots: readonly Knot[]): string | undefined {
  if (knots.length === 0) return '';
  const own = knots.filter(({ ways }) => ways.some((way) => choices.includes(way)));
  return own.some(({ isStrict }) => isStrict) ? undefined : own.map(({ index }) => index).join();
}

/** Adds the tangle that a wrongly packed tree shows. One met for the second time becomes strict, which settles it. */
export function addTangle(
  tangles: Tangle[],
  choices: readonly Choice[],
  wrong: Picks,
  isWrong: (picks: Picks) => boolean,
): void {
  const picks = wrong.slice();
  // Outer choice points come first, since putting one back may make those inside it idle.
  for (const { id } of choices.toReversed()) {
    if (picks[id] === 0) continue;
    picks[id] = 0;
    if (!isWrong(picks)) picks[id] = wrong[id] as number;
  }
  const needed = choices.filter(({ id }) => picks[id] !== 0);
  const known = tangles.findIndex(
    ({ members }) => members.size === needed.length && needed.every((choice) => members.has(choice)),
  );
  const isStrict = known >= 0;
  const partOf = ({ id, options }: Choice): Set<number> =>
    new Set([...options.keys()].filter((option) => option > 0 && (isStrict || isWrong(picks.with(id, option)))));
  tangles[isStrict ? known : tangles.length] = {
    members: new Map(needed.map((choice) => [choice, partOf(choice)])),
    isStrict,
  };
}
