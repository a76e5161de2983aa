import type { Features } from '../tree/features.ts';
import type { OneOf, Pattern } from '../tree/pattern.ts';
import type { Word } from '../tree/word.ts';

/** Where a word finds the one that it agrees with. */
export type Source =
  | 'head'
  /** See `subjectOf`. */
  | 'subject'
  /** See `antecedentOf`. */
  | 'antecedent'
  | { readonly dependent: Pattern }
  | { readonly sibling: Pattern }
  | ((word: Word) => Word | undefined);

/** The features of a coordination as a whole, from its conjuncts, which have agreed already. */
export type Resolution = (conjuncts: readonly Word[]) => Features;

interface Rule {
  /** The rule in words, for a reader and a trace. */
  readonly name: string;
  readonly word: OneOf<Pattern>;
}

/** `{ word: { rel: 'amod' }, takes: ['Gender', 'Number'], from: 'head' }` */
export interface CopyRule extends Rule {
  readonly takes: readonly string[];
  readonly from: Source;
  /** What it takes where the source heads a coordination. Without this, it agrees with the first conjunct. */
  readonly coordinated?: Resolution;
}

/** Government and defaults: `{ word: { rel: 'obj' }, gets: { Case: 'Acc' } }` */
export interface AssignRule extends Rule {
  readonly gets: Features | ((word: Word) => Features | undefined);
}

/**
 * A rule only fills in what a word lacks, so the input wins over any rule, and an earlier rule over a later one.
 * A source has had all its own rules before anything is taken from it.
 */
export type AgreementRule = CopyRule | AssignRule;
