import { memoise } from '@kelma/core/plugin';

/**
 * Whole numbers that cover every plural category, and every first sound and ending that a number can have. 102 is left
 * out: Maltese has a plural after it, but CLDR puts it in the category of 20, so no library could choose that form.
 */
export const COUNTS: readonly number[] = [
  1, 2, 0, 3, 4, 5, 8, 10, 11, 12, 18, 20, 21, 22, 23, 80, 100, 101, 103, 111, 1000, 1e6, 2e6,
];

// `Intl` is slow to answer, and every message asks about the same few counts.
const rulesOf = (type: Intl.PluralRuleType) =>
  memoise((tag) => {
    const rules = new Intl.PluralRules(tag, { type });
    return memoise((count) => rules.select(Number(count)));
  }, 500);

const RULES = { cardinal: rulesOf('cardinal'), ordinal: rulesOf('ordinal') };

export function categoryOf(count: number, tag: string, type: Intl.PluralRuleType): string {
  return RULES[type](tag)(String(count));
}
