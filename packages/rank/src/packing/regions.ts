import type { Choice } from '../open/template.ts';
import type { Packed, Sequence } from './packed.ts';
import type { Run } from './run.ts';

/** The words of a run that some choice points change, and what they put there. If they change none, it is empty. */
export interface Region {
  readonly start: number;
  readonly end: number;
  /** In the order of their `id`. */
  readonly choices: readonly Choice[];
  readonly packed: Packed;
}

/** The numbers of words at the start and at the end of a run that are left alone. */
export interface Margins {
  readonly before: number;
  readonly after: number;
}

export const isEmpty = ({ start, end }: Region): boolean => start === end;

/** What a run shares with the base, outside its own regions. If it shares all, the margins are infinite. */
export function marginsOf({ keys: base }: Run, { keys }: Run, regions: readonly Region[]): Margins {
  const shortest = Math.min(base.length, keys.length);
  let before = 0;
  let after = 0;
  while (before < shortest && base[before] === keys[before]) before++;
  while (before + after < shortest && base[base.length - 1 - after] === keys[keys.length - 1 - after]) after++;
  if (before === shortest && base.length === keys.length) before = after = Number.POSITIVE_INFINITY;
  for (const region of regions) {
    if (isEmpty(region)) continue;
    before = Math.min(before, region.start);
    after = Math.min(after, keys.length - region.end);
  }
  return { before, after };
}

/** The words of a run between the margins, with each region's choices in the place of its words. */
export function sequenceOf({ forms }: Run, regions: readonly Region[], { before, after }: Margins): Sequence {
  const sequence: (string | Packed)[] = [];
  let position = before;
  for (const region of regions) {
    if (!isEmpty(region)) {
      while (position < region.start) sequence.push(forms[position++] as string);
      position = region.end;
    }
    sequence.push(region.packed);
  }
  while (position < forms.length - after) sequence.push(forms[position++] as string);
  return sequence;
}

/** The first regions that overlap, of regions in the order of their starts. */
export function overlapping(regions: readonly Region[]): Region[] | undefined {
  let group: Region[] = [];
  let end = 0;
  for (const region of regions) {
    if (isEmpty(region)) continue;
    if (region.start >= end) {
      if (group.length > 1) break;
      group = [];
    }
    group.push(region);
    end = Math.max(end, region.end);
  }
  return group.length > 1 ? group : undefined;
}

/** Where a run has these words, if it has them exactly once; else −1. */
export function locate({ keys }: Run, wanted: readonly number[]): number {
  let found = -1;
  for (let start = 0; start + wanted.length <= keys.length; start++) {
    let length = 0;
    while (length < wanted.length && keys[start + length] === wanted[length]) length++;
    if (length < wanted.length) continue;
    if (found >= 0) return -1;
    found = start;
  }
  return found;
}

/** A hash of the features and roles of all the words that share a phrase with those from `start` to `end`, wherever they stand. */
export function agreementAround({ phrases, roles }: Run, start: number, end: number): number {
  const own = new Set<number>();
  for (let i = start; i < end; i++) own.add(phrases[i] as number);
  let sum = 0;
  for (let i = 0; i < roles.length; i++) if (own.has(phrases[i] as number)) sum = (sum + (roles[i] as number)) | 0;
  return sum;
}
