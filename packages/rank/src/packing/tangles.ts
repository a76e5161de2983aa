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
  return own.some(({ isStrict }) => isStrict)
    ? undefined
    : own.map(({ index, ways }) => `${index}:${ways.length}`).join();
}

export function hasTangle(picks: Picks, { members }: Tangle): boolean {
  return [...members].every(([{ id }, options]) => options.has(picks[id] as number));
}

/** The tangle that a wrongly packed tree shows: the choices that it can't do without and stay wrong. */
export function tangleIn(wrong: Picks, choices: readonly Choice[], isWrong: (picks: Picks) => boolean): Tangle {
  const picks = wrong.slice();
  // Outer choice points come first, since putting one back may make those inside it idle.
  for (const { id } of choices.toReversed()) {
    if (picks[id] === 0) continue;
    picks[id] = 0;
    if (!isWrong(picks)) picks[id] = wrong[id] as number;
  }
  const partOf = ({ id, options }: Choice): Set<number> =>
    new Set([...options.keys()].filter((option) => option > 0 && isWrong(picks.with(id, option))));
  const needed = choices.filter(({ id }) => picks[id] !== 0);
  return { members: new Map(needed.map((choice) => [choice, partOf(choice)])), isStrict: false };
}

export function tangleOf(choices: readonly Choice[], isStrict: boolean): Tangle {
  return {
    members: new Map(choices.map((choice) => [choice, new Set([...choice.options.keys()].slice(1))])),
    isStrict,
  };
}

/** Adds new tangles. One with the choice points of another becomes strict, with all their options, which settles it. */
export function withTangles(known: readonly Tangle[], found: readonly Tangle[]): Tangle[] {
  const byMembers = new Map<string, Tangle>();
  for (const tangle of [...known, ...found]) {
    const choices = [...tangle.members.keys()];
    const name = choices.map(({ id }) => id).join();
    byMembers.set(name, byMembers.has(name) ? tangleOf(choices, true) : tangle);
  }
  return [...byMembers.values()];
}
