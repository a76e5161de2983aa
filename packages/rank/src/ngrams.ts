import type { Clause, Pronoun, Tense } from '@kelma/core';
import type { WordNgrams } from '@kelma/core/model';

/** The semantic roles that a language marks with a preposition, or a conjunction before a clause. */
export type MarkedRole =
  | 'recipient'
  | 'beneficiary'
  | 'instrument'
  | 'accompanier'
  | 'location'
  | 'source'
  | 'destination'
  | 'time'
  | 'manner'
  | 'cause'
  | 'purpose'
  | 'condition'
  | 'concession'
  | 'duration'
  | 'frequency'
  | 'extent'
  | 'path'
  | 'medium'
  | 'about'
  | 'example'
  | 'part'
  | 'consist-of'
  | 'subevent-of';

/** What `npm run amr` learns of AMR's concepts. */
export interface AmrTables {
  /**
   * A line for each sense: `give.01 v giving S O to`. After its name come its kind, its noun, and a column for each of
   * ARG0, ARG1 and so on. The kinds are `v`, `j` and `n` for a verb, adjective and noun, `i` for an impersonal verb, and
   * `r` for a regular sense of an irregular one. In a column `S` is a subject, `O` an object, `P` a predicate, `I` an
   * infinitive, `C` a finite clause, and a word in small letters a preposition. `-` is nothing.
   */
  readonly predicates: string;
  /** A line for each adjective, with its adverb if it has one. `+` adds *-ly*. */
  readonly adjectives: string;
  /** The adverbs that are made from no adjective. */
  readonly adverbs: string;
}

/** The small words of a language that recasting, choosers and features need. Lists have spaces between their words. */
export interface Wording {
  /** Each role's prepositions. The ranker chooses among them. A recipient without one is in the dative. */
  readonly prepositions?: Readonly<Partial<Record<MarkedRole, string>>>;
  /** Each role's conjunctions, with `_` for a space. A purpose takes the infinitive. */
  readonly conjunctions?: Readonly<Partial<Record<MarkedRole, string>>>;
  /** The adverbs that leave only some tenses open: `{ yesterday: ['past'] }`. */
  readonly tenses?: Readonly<Record<string, readonly Tense[]>>;
  /** The roles whose clause has the present where its main clause has the future: *if it rains, she will stay*. */
  readonly presentForFuture?: readonly MarkedRole[];
  /** The concepts of a frame that are pronouns. */
  readonly pronouns?: Readonly<Record<string, Omit<Pronoun, 'type'>>>;
  readonly copula?: string;
  /** What makes a polite statement of an order: *should*. */
  readonly advice?: Pick<Clause, 'modal' | 'tense' | 'form'>;
  /** The modal for a concept of AMR such as `possible-01`: alone, where the concept is denied, and where its event is. */
  readonly modals?: Readonly<
    Record<string, { readonly plain: string; readonly denied?: string; readonly ofDenial?: string }>
  >;
  /** Only English has them, since AMR's concepts are English. */
  readonly amr?: AmrTables;
  /** Common nouns have capitals too, so a capital in a frame does not make a name. */
  readonly capitalisesNouns?: boolean;
}

/** What ranking needs to know of a language: `ngrams` of `@kelma/en/ngrams`, or what `trainNgrams` returns. */
export interface Ngrams extends WordNgrams {
  readonly wording?: Wording;
}
