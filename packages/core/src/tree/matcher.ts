import { Condition } from './condition.ts';
import { listOf, type OneOf, type Pattern, type WordTest } from './pattern.ts';
import { type Relation, relationId, UPOS_IDS } from './tags.ts';
import type { Word } from './word.ts';

function hasAny(allowed: Condition, { marks }: Word): boolean {
  for (let i = 0; i < marks.length; i++) if (allowed.allows(marks[i])) return true;
  return marks.length === 0 && allowed.allowsNone;
}

/** One bit for each tag that the pattern allows. */
export function tagBits({ upos }: Pattern): number {
  return upos === undefined ? -1 : listOf(upos).reduce((bits, tag) => bits | (1 << (UPOS_IDS.get(tag) ?? 0)), 0);
}

/** One bit for each relation in a range of 30, which V8 keeps in a small integer. */
function relationBits({ rel }: Pattern, from: number): number {
  const ids = listOf(rel ?? []).map((name) => relationId(name) - from);
  return rel === undefined ? -1 : ids.reduce((bits, id) => (id >= 0 && id < 30 ? bits | (1 << id) : bits), 0);
}

/**
 * A bit set of the word's traits: properties that most words lack and many patterns ask for. It rules patterns out
 * quickly.
 */
export function traitsOf(word: Word): number {
  return (
    (word.Class === undefined ? 0 : 1) |
    (word.place === undefined ? 0 : 2) |
    (word.Clause === undefined ? 0 : 4) |
    (word.host === undefined ? 0 : 8) |
    (word.marks.length === 0 ? 0 : 16)
  );
}

/**
 * A compiled pattern. All instances have the same shape, so V8 compiles `test` into one fast function. A closure for
 * each condition would cost a call that V8 can't predict.
 */
export class Matcher {
  /** The traits (see `traitsOf`) that a word must have to match. */
  readonly traits: number;
  private readonly tags: number;
  private readonly lowRelations: number;
  private readonly highRelations: number;
  private readonly relations: readonly Relation[] | undefined;
  private readonly firstCondition: Condition | undefined;
  private readonly marks: Condition | undefined;
  /** The pattern has any of the parts below. */
  private readonly hasRest: boolean;
  private readonly subtypes: Condition | undefined;
  private readonly lifted: boolean | undefined;
  private readonly head: Matcher | undefined;
  private readonly host: Matcher | undefined;
  private readonly has: Matcher | undefined;
  private readonly lacks: Matcher | undefined;
  private readonly not: readonly Matcher[] | undefined;
  private readonly where: WordTest | undefined;

  constructor(pattern: Pattern) {
    const { rel, upos: _, is, lifted, head, host, has, lacks, not, where, ...values } = pattern;
    this.tags = tagBits(pattern);
    this.lowRelations = relationBits(pattern, 0);
    this.highRelations = relationBits(pattern, 30);
    this.relations = rel && listOf(rel);
    this.firstCondition = Object.entries<OneOf<string | null> | undefined>(values).reduceRight<Condition | undefined>(
      (next, [name, allowed]) => (allowed === undefined ? next : new Condition(name, allowed, next)),
      undefined,
    );
    this.marks = is === undefined ? undefined : new Condition('is', is);
    this.subtypes = rel && listOf(rel).some((name) => name.includes(':')) ? new Condition('rel', rel) : undefined;
    this.hasRest = [this.subtypes, lifted, head, host, has, lacks, not, where].some((part) => part !== undefined);
    this.lifted = lifted;
    this.head = head && new Matcher(head);
    this.host = host && new Matcher(host);
    this.has = has && new Matcher(has);
    this.lacks = lacks && new Matcher(lacks);
    this.not = not && matchersOf(not);
    this.where = where;
    const isNeeded = (allowed: OneOf<unknown>): boolean => allowed !== undefined && !listOf(allowed).includes(null);
    const needs = [isNeeded(values.Class), isNeeded(values.place), isNeeded(values.Clause), lifted, isNeeded(is)];
    this.traits = needs.reduce((bits, isTrait, i) => (isTrait ? bits | (1 << i) : bits), 0);
  }

  test(word: Word): boolean {
    const { uposId, relationId } = word;
    const relations = relationId < 30 ? this.lowRelations >> relationId : this.highRelations >> (relationId - 30);
    return ((this.tags >> uposId) & relations & 1) !== 0 && this.testDetails(word);
  }

  /** The rest of the test, for a word whose tag and base relation fit. */
  testDetails(word: Word): boolean {
    for (let each = this.firstCondition; each !== undefined; each = each.next) if (!each.test(word)) return false;
    const { marks } = this;
    return (marks === undefined || hasAny(marks, word)) && (!this.hasRest || this.testRest(word));
  }

  /** The first dependent of a word that matches. */
  findUnder(word: Word): Word | undefined {
    if (word.isWide && this.relations) {
      return this.relations.map((rel) => word.all(rel).find((each) => this.test(each))).find(Boolean);
    }
    const { dependents } = word;
    for (let i = 0; i < dependents.length; i++) if (this.test(dependents[i] as Word)) return dependents[i];
    return undefined;
  }

  private testRest(word: Word): boolean {
    const { subtypes, head, host, has, lacks, not, where } = this;
    if (subtypes !== undefined && !subtypes.allows(word.rel) && !subtypes.allows(word.base)) return false;
    if (this.lifted !== undefined && this.lifted !== (word.host !== undefined)) return false;
    return (
      (head === undefined || (word.head !== undefined && head.test(word.head))) &&
      (host === undefined || (word.head !== undefined && host.test(word.host ?? word.head))) &&
      (has === undefined || has.findUnder(word) !== undefined) &&
      (lacks === undefined || lacks.findUnder(word) === undefined) &&
      (not === undefined || !matchesAny(not, word)) &&
      (where === undefined || where(word))
    );
  }
}

export function matchersOf(patterns: OneOf<Pattern>): Matcher[] {
  return listOf(patterns).map((pattern) => new Matcher(pattern));
}

export function matchesAny(matchers: readonly Matcher[], word: Word): boolean {
  for (let i = 0; i < matchers.length; i++) if ((matchers[i] as Matcher).test(word)) return true;
  return false;
}

/** Compiles a pattern, or a list of alternatives, into a test. Call it once, not for each word. */
export function matcher(patterns: OneOf<Pattern>): WordTest {
  const matchers = matchersOf(patterns);
  return (word) => matchesAny(matchers, word);
}

/** Compiles a pattern into a function that finds the first such dependent of a word. */
export function dependentFinder(pattern: Pattern): (word: Word) => Word | undefined {
  const compiled = new Matcher(pattern);
  return (word) => compiled.findUnder(word);
}
