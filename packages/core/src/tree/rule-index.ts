import { admits, detailMatcher, type Pattern, type WordTest } from './pattern.ts';
import { RELATIONS, UPOS_TAGS } from './tags.ts';
import type { Word } from './word.ts';

/** A rule that a word's tag and relation admit, with the test of whatever else its pattern asks. */
export interface Candidate<Rule> {
  readonly rule: Rule;
  readonly test: WordTest | undefined;
}

/** Rules by tag and relation, so that a word meets only those that could apply. It compiles each on first need. */
export class RuleIndex<Rule> {
  private readonly entries: readonly (readonly [Pattern, Rule])[];
  private readonly cells: (readonly Candidate<Rule>[] | undefined)[] = new Array(UPOS_TAGS.length * RELATIONS.length);

  constructor(entries: readonly (readonly [Pattern, Rule])[]) {
    this.entries = entries;
  }

  /** In the order given. */
  candidates({ uposId, relationId }: Word): readonly Candidate<Rule>[] {
    const cell = relationId * UPOS_TAGS.length + uposId;
    return this.cells[cell] ?? this.compile(cell, uposId, relationId);
  }

  /** The first rule whose pattern the word matches. */
  first(word: Word): Rule | undefined {
    for (const { rule, test } of this.candidates(word)) {
      if (test === undefined || test(word)) return rule;
    }
    return undefined;
  }

  private compile(cell: number, uposId: number, relationId: number): readonly Candidate<Rule>[] {
    const candidates = this.entries
      .filter(([pattern]) => admits(pattern, uposId, relationId))
      .map(([pattern, rule]) => ({ rule, test: detailMatcher(pattern) }));
    this.cells[cell] = candidates;
    return candidates;
  }
}
