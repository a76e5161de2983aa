import { type Choice, leadsTo, type Picks } from '../open/template.ts';

/**
 * Choice points that do something together which none does alone: *give* and *a book* lose the *to* that *donate* or
 * *it* would need, and a French participle is feminine only if every conjunct is.
 */
export interface Tangle {
  /** Each choice point, and its options that play a part. The first option never does. */
  readonly members: readonly { readonly choice: Choice; readonly options: ReadonlySet<number> }[];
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
  const knots: Knot[] = [];
  tangles.forEach((tangle, index) => {
    const ways = waysTo(tangle, open, picks);
    if (ways?.length) knots.push({ index, isStrict: tangle.isStrict, ways });
  });
  return knots;
}

function waysTo({ members }: Tangle, open: readonly Choice[], picks: Picks): Choice[] | undefined {
  const ways: Choice[] = [];
  for (const { choice: member, options } of members) {
    const pick = picks[member.id] as number;
    if (options.has(pick)) continue;
    const way = pick === 0 ? open.find((choice) => leadsTo(choice, member)) : undefined;
    if (!way) return undefined;
    ways.push(way);
  }
  return ways;
}

/** Names the knots that some choice points are in. Regions are shared only within a setting, and never without one. */
export function settingOf(choices: readonly Choice[], knots: readonly Knot[]): string | undefined {
  let setting = '';
  for (const { index, isStrict, ways } of knots) {
    if (!ways.some((way) => choices.includes(way))) continue;
    if (isStrict) return undefined;
    setting += `${index}:${ways.length},`;
  }
  return setting;
}

export function hasTangle(picks: Picks, { members }: Tangle): boolean {
  return members.every(({ choice, options }) => options.has(picks[choice.id] as number));
}

/** A wrongly packed tree with only the choices that it can't do without and stay wrong. */
export function simplest(wrong: Picks, choices: readonly Choice[], isWrong: (picks: Picks) => boolean): Picks {
  const picks = wrong.slice();
  // Outer choice points come first, since putting one back may make those inside it idle.
  for (const { id } of choices.toReversed()) {
    if (picks[id] === 0) continue;
    picks[id] = 0;
    if (!isWrong(picks)) picks[id] = wrong[id] as number;
  }
  return picks;
}

/** The tangle that such a tree shows. */
export function tangleIn(picks: Picks, choices: readonly Choice[], isWrong: (picks: Picks) => boolean): Tangle {
  const partOf = ({ id, options }: Choice): Set<number> =>
    new Set([...options.keys()].filter((option) => option > 0 && isWrong(picks.with(id, option))));
  const needed = choices.filter(({ id }) => picks[id] !== 0);
  return { members: needed.map((choice) => ({ choice, options: partOf(choice) })), isStrict: false };
}

export function tangleOf(choices: readonly Choice[], isStrict: boolean): Tangle {
  return {
    members: choices.map((choice) => ({ choice, options: new Set([...choice.options.keys()].slice(1)) })),
    isStrict,
  };
}

/** Adds new tangles. One with the choice points of another becomes strict, with all their options, which settles it. */
export function withTangles(known: readonly Tangle[], found: readonly Tangle[]): Tangle[] {
  const byMembers = new Map<string, Tangle>();
  for (const tangle of [...known, ...found]) {
    const choices = tangle.members.map(({ choice }) => choice);
    const name = choices.map(({ id }) => id).join();
    byMembers.set(name, byMembers.has(name) ? tangleOf(choices, true) : tangle);
  }
  return [...byMembers.values()];
}
