import { KelmaError, np } from '@kelma/core';
import { noun } from '../nouns/reference.ts';
import { COUNTS, categoryOf } from '../resources/plurals.ts';
import type { Role } from '../resources/variables.ts';
import { MESSAGE_LIMITS } from '../syntax/tokeniser.ts';
import type { Catalogue, Choice, Family } from './catalogue.ts';
import { OPEN_NESTING, type Template, type Templates, type Values } from './templates.ts';

/** A choice among the variants of a message, by one value. */
export interface Selection {
  readonly name: string;
  readonly role: 'noun' | 'name' | 'count' | 'ordinal';
  /** By a noun's id; by `feminine`, `masculine` and `other`; or by plural category, `=0` and `=1`. */
  readonly cases: ReadonlyMap<string, Variants>;
}

export type Variants = Selection | Template;

export const isSelection = (variants: Variants): variants is Selection => 'cases' in variants;

export function fingerprint(variants: Variants): string {
  if (isSelection(variants))
    return JSON.stringify([variants.name, [...variants.cases].map(([key, each]) => [key, fingerprint(each)])]);
  return variants.map((item) => (typeof item === 'string' ? item : `\u0000${item.source}\u0000`)).join('');
}

const GENDERS = [
  ['feminine', 'feminine'],
  ['masculine', 'masculine'],
  ['other', undefined],
] as const;

const CATEGORIES = ['zero', 'one', 'two', 'few', 'many', 'other'];

/** Sample texts with every kind of start and end that a neighbour could adapt to. The first is the default. */
const OPEN_VALUES = ['Kolb', 'Olba', 'Dolbas', 'Skolb', '8'];

/** The counts for each role, with their plural categories. The exact ones come last. */
function countsToTry(
  tag: string,
  exact: readonly number[],
): Record<'count' | 'ordinal', { count: number; category: string }[]> {
  // If 1 has a case of its own, a fraction represents the rest of its category: French *1,5 fichier*.
  const hasFraction = exact.includes(1) && categoryOf(1.5, tag, 'cardinal') === categoryOf(1, tag, 'cardinal');
  const counts = [...COUNTS, ...(hasFraction ? [1.5] : [])].sort(
    (a, b) => Number(exact.includes(a)) - Number(exact.includes(b)),
  );
  const ordinals = COUNTS.filter((count) => count > 0 && count <= 1000);
  return {
    count: counts.map((count) => ({ count, category: categoryOf(count, tag, 'cardinal') })),
    ordinal: ordinals.map((count) => ({ count, category: categoryOf(count, tag, 'ordinal') })),
  };
}

/**
 * What is tried beyond the counts that become cases, to find words that can't be known in advance: nothing, all the
 * other counts, or those and the other texts for each open value.
 */
type Checks = 'none' | 'counts' | 'all';

/** A noun or a gender that a variant is for. */
type Referent = Pick<Choice, 'id' | 'kind'>;

/** Works out the variants of one message. */
export class VariantMaker {
  private readonly templates: Templates;
  private readonly family: Family;
  private readonly selectors: readonly (readonly [string, Selection['role']])[];
  /** The values whose text the application gives. */
  private readonly open: readonly string[];
  private readonly nouns: ReadonlyMap<string, readonly Choice[]>;
  private readonly exactCounts: readonly number[];
  private readonly counts: ReturnType<typeof countsToTry>;
  private readonly checked = new Set<string>();

  /** `exactCounts` are the counts that the target format can select individually, and not only by plural category. */
  constructor(
    catalogue: Catalogue,
    templates: Templates,
    family: Family,
    roles: ReadonlyMap<string, Role>,
    exactCounts: readonly number[],
  ) {
    const named = (...wanted: Role[]) =>
      [...roles].filter(([, role]) => wanted.includes(role)).sort(([a], [b]) => (a < b ? -1 : 1)) as [
        string,
        Selection['role'],
      ][];
    const [unsure] = named('unsure').map(([name]) => name);
    if (unsure)
      throw new KelmaError(`say what the value is: write {{${unsure}, name}} or {{${unsure}, number}} after the bar`);
    this.templates = templates;
    this.family = family;
    this.counts = countsToTry(catalogue.tag, exactCounts);
    this.exactCounts = exactCounts;
    this.selectors = [...named('noun', 'name'), ...named('count', 'ordinal')];
    this.open = [...named('name', 'value').map(([name]) => name), OPEN_NESTING];
    this.nouns = new Map(named('noun').map(([name]) => [name, catalogue.nounsFor(name)]));
    for (const [name, nouns] of this.nouns) {
      if (nouns.length === 0)
        throw new KelmaError(
          `{{${name}}} may be any noun: list the nouns under "nouns", or write {{${name}, name}} for a name`,
        );
    }
    const size = this.selectors.reduce(
      (product, [name, role]) => product * (this.nouns.get(name)?.length ?? (role === 'name' ? 3 : 4)),
      1,
    );
    if (size > MESSAGE_LIMITS.variants) {
      const [name] = this.nouns.keys();
      throw new KelmaError(
        `it would have more than ${MESSAGE_LIMITS.variants} variants: list the nouns of {{${name}}} apart, under "nouns.${name}"`,
      );
    }
  }

  make(): Variants {
    return this.byReferents([], new Map(this.open.map((name) => [name, OPEN_VALUES[0]])));
  }

  private byReferents(chosen: readonly Referent[], values: Values): Variants {
    const [name = '', role] = this.selectors[chosen.length] ?? [];
    if (role !== 'noun' && role !== 'name') return this.byCounts(chosen.length, values, this.checksFor(chosen));
    const given = (referent: Referent, value: unknown): [string, Variants] => [
      referent.id,
      this.byReferents([...chosen, referent], new Map(values).set(name, value)),
    ];
    const cases =
      role === 'name'
        ? GENDERS.map(([id, gender]) => given({ id, kind: id }, np(OPEN_VALUES[0] as string, { proper: true, gender })))
        : (this.nouns.get(name) ?? []).map((choice) => given(choice, noun(choice.key)));
    return { name, role, cases: new Map(cases) };
  }

  /** Each noun is checked beside every kind of noun in the other placeholders, and not beside every noun. */
  private checksFor(chosen: readonly Referent[]): Checks {
    const { size } = this.checked;
    const kinds = chosen.map(({ kind }) => kind);
    for (const [i, { id }] of chosen.entries()) this.checked.add(JSON.stringify([i, kinds.with(i, id)]));
    return chosen.length === 0 || this.checked.size > size ? 'all' : 'none';
  }

  private byCounts(level: number, values: Values, checks: Checks): Variants {
    const [name = '', role] = this.selectors[level] ?? [];
    if (role !== 'count' && role !== 'ordinal') return this.template(values, checks === 'all');
    const given = (count: number): Variants =>
      this.byCounts(level + 1, new Map(values).set(name, count), checks === 'all' && count >= 3 ? 'counts' : checks);
    return { name, role, cases: this.casesOf(name, role, checks, given) };
  }

  private casesOf(
    name: string,
    role: 'count' | 'ordinal',
    checks: Checks,
    given: (count: number) => Variants,
  ): Map<string, Variants> {
    const exact = role === 'count' ? this.exactCounts : [];
    const categories = new Map<
      string,
      { readonly count: number; readonly variants: Variants; readonly print: string }
    >();
    const cases = new Map<string, Variants>();
    for (const { count, category } of this.counts[role]) {
      if (checks === 'none' && categories.has(category) && !exact.includes(count)) continue;
      const variants = given(count);
      const print = fingerprint(variants);
      const known = categories.get(category) ?? { count, variants, print };
      categories.set(category, known);
      if (known.print === print) continue;
      if (exact.includes(count) || exact.includes(known.count)) {
        // Of two counts that can be told apart, the first gives way.
        const [apart, rest] = exact.includes(count)
          ? [{ count, variants }, known]
          : [known, { count, variants, print }];
        cases.set(`=${apart.count}`, apart.variants);
        categories.set(category, rest);
      } else
        throw new KelmaError(
          `its words can't be known in advance: they differ for ${known.count} and ${count} as {{${name}}}`,
        );
    }
    for (const category of CATEGORIES) {
      const known = categories.get(category);
      if (known) cases.set(category, known.variants);
    }
    return cases;
  }

  /**
   * The template for some values. If `isProbed`, it is also tried with other texts for each value that is not known in
   * advance.
   */
  private template(values: Values, isProbed: boolean): Template {
    const template = this.templates.of(this.family, values);
    if (!isProbed) return template;
    const print = fingerprint(template);
    for (const name of this.open) {
      const value = values.get(name);
      if (
        !template.some(
          (item) => typeof item !== 'string' && (item.type === 'nesting' ? OPEN_NESTING : item.name) === name,
        )
      )
        continue;
      for (const head of OPEN_VALUES.slice(1, typeof value === 'object' ? -1 : undefined)) {
        const other = new Map(values).set(name, typeof value === 'object' ? { ...value, head } : head);
        if (fingerprint(this.templates.of(this.family, other)) === print) continue;
        const what = name === OPEN_NESTING ? 'a nested message' : `{{${name}}}`;
        throw new KelmaError(`its words can't be known in advance: they depend on how ${what} starts or ends`);
      }
    }
    return template;
  }
}
