import type { Clause, Pronoun, Tense } from '@kelma/core';
import type { NgramData } from './ngrams/model.ts';
import type { Spellings } from './ngrams/tokens.ts';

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
  | 'concession';

/** The words of a language that recasting, choosers and features need. Lists have spaces between their words. */
export interface Wording {
  /** Each role's prepositions. The ranker chooses among them. A recipient without one is in the dative. */
  readonly prepositions?: Readonly<Partial<Record<MarkedRole, string>>>;
  /** Each role's conjunctions, with `_` for a space. A purpose takes the infinitive. */
  readonly conjunctions?: Readonly<Partial<Record<MarkedRole, string>>>;
  /** Words of time and place that need no preposition: *today*, *here*. */
  readonly adverbs?: string;
  /** Those that leave only some tenses open: `{ yesterday: ['past'] }`. */
  readonly tenses?: Readonly<Record<string, readonly Tense[]>>;
  /** The roles whose clause has the present where its main clause has the future: *if it rains, she will stay*. */
  readonly presentForFuture?: readonly MarkedRole[];
  /** The concepts of a frame that are pronouns. */
  readonly pronouns?: Readonly<Record<string, Omit<Pronoun, 'type'>>>;
  readonly copula?: string;
  /** What makes a polite statement of an order: *should*. */
  readonly advice?: Pick<Clause, 'modal' | 'tense' | 'form'>;
  /** Verbs that take a finite clause and hardly ever a noun, so that a missing *that* does no harm: *think*. */
  readonly clausalVerbs?: string;
  /** Verbs whose complement is an infinitive even with a subject of its own: *want her to go*. */
  readonly infinitiveVerbs?: string;
  /** Verbs whose complement is a subjunctive unless it shares their subject: *vouloir qu'elle parte*. */
  readonly subjunctiveVerbs?: string;
  /** Verbs that have an object but no passive. */
  readonly activeVerbs?: string;
  /** Common nouns have capitals too, so a capital in a frame does not make a name. */
  readonly capitalisesNouns?: boolean;
}

/** What ranking needs to know of a language: `ngrams` of `@kelma/en/ngrams`, or what `trainNgrams` returns. */
export interface Ngrams {
  readonly model: NgramData;
  readonly spellings?: Spellings;
  readonly wording?: Wording;
}
