import { featureAccess } from './features.ts';
import { RELATIONS, type Relation, relationId, UPOS_IDS, type Upos } from './tags.ts';
import type { Word } from './word.ts';

/** One value, or any of several. */
export type OneOf<Value> = Value | readonly Value[];

/**
 * A description of a word, all of whose parts must hold: `{ rel: 'amod', Degree: 'Sup', head: { upos: 'NOUN' } }`.
 * A capitalised key is a feature, and `null` stands for its absence.
 */
export interface Pattern {
  readonly [feature: Capitalize<string>]: OneOf<string | null> | undefined;
  /** Without a subtype, any subtype will do. */
  readonly rel?: OneOf<Relation>;
  readonly upos?: OneOf<Upos>;
  readonly lemma?: OneOf<string>;
  readonly place?: OneOf<'before' | 'after' | 'front' | null>;
  /** A rule has lifted the word into an ancestor's slots. */
  readonly lifted?: boolean;
  readonly head?: Pattern;
  /** The word whose slots this one is in: its head, or the ancestor that it was lifted to. */
  readonly host?: Pattern;
  /** Some dependent is like this. */
  readonly has?: Pattern;
  /** No dependent is like this. */
  readonly lacks?: Pattern;
  readonly not?: OneOf<Pattern>;
  /** The way out, where a description won't do. */
  readonly where?: (word: Word) => boolean;
}

export type WordTest = (word: Word) => boolean;

export function listOf<Value>(values: OneOf<Value>): readonly Value[] {
  return Array.isArray(values) ? values : [values as Value];
}

/** Compiles a pattern, or a list of alternatives, into a test. Call it once, not for each word. */
export function matcher(patterns: OneOf<Pattern>): WordTest {
  const tests = listOf(patterns).map((pattern) => allOf([...categoryTests(pattern), ...detailTests(pattern)]));
  return tests.length === 1 ? (tests[0] as WordTest) : (word) => tests.some((test) => test(word));
}

/** The test for what is left of a pattern once a word's tag and base relation are known to fit it. */
export function detailMatcher(pattern: Pattern): WordTest | undefined {
  const tests = detailTests(pattern);
  return tests.length > 0 ? allOf(tests) : undefined;
}

/** Whether a word of this tag and base relation could match. */
export function admits({ rel, upos }: Pattern, uposId: number, relation: number): boolean {
  return (
    (upos === undefined || listOf(upos).some((tag) => UPOS_IDS.get(tag) === uposId)) &&
    (rel === undefined || listOf(rel).some((name) => relationId(name) === relation))
  );
}

function allOf(tests: readonly WordTest[]): WordTest {
  if (tests.length === 0) return () => true;
  return tests.reduceRight((rest, first) => (word) => first(word) && rest(word));
}

/** One bit for each tag that the pattern allows. */
export function tagBits({ upos }: Pattern): number {
  return upos === undefined ? -1 : listOf(upos).reduce((bits, tag) => bits | (1 << (UPOS_IDS.get(tag) ?? 0)), 0);
}

function categoryTests(pattern: Pattern): WordTest[] {
  const { rel, upos } = pattern;
  if (rel === undefined && upos === undefined) return [];
  const tags = tagBits(pattern);
  const relations = RELATIONS.map((_, id) => admits({ rel }, 0, id));
  return [(word) => (tags & (1 << word.uposId)) !== 0 && relations[word.relationId] === true];
}

function detailTests(pattern: Pattern): WordTest[] {
  const { rel, upos: _, lemma, place, lifted, head, host, has, lacks, not, where, ...all } = pattern;
  const { Class, Clause, Case, VerbForm, PronType, ...features } = all;
  const tests: WordTest[] = [];
  if ([place, Class, Clause, Case, VerbForm, PronType].some((values) => values !== undefined)) {
    tests.push(commonFieldsTest(pattern));
  }
  if (lifted !== undefined) tests.push((word) => (word.host !== undefined) === lifted);
  if (rel !== undefined && listOf(rel).some((name) => name.includes(':'))) {
    const names = listOf(rel);
    tests.push((word) => names.includes(word.rel) || names.includes(word.base));
  }
  for (const [name, values] of Object.entries<OneOf<string | null> | undefined>(features)) {
    if (values !== undefined) tests.push(featureTest(name, listOf(values)));
  }
  if (typeof lemma === 'string') tests.push((word) => word.lemma === lemma);
  else if (lemma) {
    const lemmas = new Set(lemma);
    tests.push((word) => lemmas.has(word.lemma));
  }
  if (head) {
    const test = matcher(head);
    tests.push((word) => word.head !== undefined && test(word.head));
  }
  if (host) {
    const test = matcher(host);
    tests.push((word) => word.head !== undefined && test(word.host ?? word.head));
  }
  if (has) {
    const find = dependentFinder(has);
    tests.push((word) => find(word) !== undefined);
  }
  if (lacks) {
    const find = dependentFinder(lacks);
    tests.push((word) => find(word) === undefined);
  }
  if (not) {
    const test = matcher(not);
    tests.push((word) => !test(word));
  }
  if (where) tests.push(where);
  return tests;
}

type Allowed = readonly (string | undefined)[] | undefined;

function allowedBy(values: OneOf<string | null> | undefined): Allowed {
  return values === undefined ? undefined : listOf(values).map((value) => value ?? undefined);
}

function allows(allowed: Allowed, value: string | undefined): boolean {
  if (allowed === undefined) return true;
  for (let i = 0; i < allowed.length; i++) if (allowed[i] === value) return true;
  return false;
}

/** Most patterns ask about these. One test reads them all by name, which is several times faster than a test for each. */
function commonFieldsTest(pattern: Pattern): WordTest {
  const [places, classes, clauses, cases, verbForms, pronTypes] = (
    ['place', 'Class', 'Clause', 'Case', 'VerbForm', 'PronType'] as const
  ).map((name) => allowedBy(pattern[name]));
  return (word) =>
    allows(classes, word.Class) &&
    allows(places, word.place) &&
    allows(clauses, word.Clause) &&
    allows(cases, word.Case) &&
    allows(verbForms, word.VerbForm) &&
    allows(pronTypes, word.PronType);
}

function featureTest(name: string, values: readonly (string | null)[]): WordTest {
  const { read } = featureAccess(name);
  const allowed = values.map((value) => value ?? undefined);
  const [only] = allowed;
  return allowed.length === 1 ? (word) => read(word) === only : (word) => allowed.includes(read(word));
}

/** Compiles a pattern into a function that finds the first such dependent of a word. */
export function dependentFinder(pattern: Pattern): (word: Word) => Word | undefined {
  const test = matcher(pattern);
  const relations = pattern.rel && listOf(pattern.rel);
  return (word) => {
    if (relations && word.isWide) return relations.map((rel) => word.all(rel).find(test)).find(Boolean);
    for (const dependent of word.dependents) {
      if (test(dependent)) return dependent;
    }
    return undefined;
  };
}
