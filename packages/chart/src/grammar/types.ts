import type { OpenPhrase } from '@kelma/rank';
import type { Description } from '../descriptions.ts';
import type { Atom } from '../unification.ts';

/** The classes that the default rules know. */
export type WordClass = 'verb' | 'noun' | 'name' | 'adjective' | 'adverb' | 'preposition' | 'conjunction';

interface Word {
  /** A lemma for the default rules; for your own rules or categorial types, the form as it is written. */
  readonly word: string;
  /**
   * The predicates that it covers: `'see(e,x,y)'`, `'fast(e)'`, or `''` for none. Arguments in lower case are variables,
   * and the first is the word's index. By default it is the word itself, with any arguments that its class can have.
   */
  readonly means?: string;
}

/** An entry for the default rules. */
export interface PlainEntry extends Word {
  readonly class: WordClass;
  /** More fields of its phrase: `{ gender: 'feminine' }`. */
  readonly fields?: Readonly<Record<string, unknown>>;
}

/** An entry of a categorial grammar: `'(s\\np)/np'`, or with indices and features, `'s:e\\np[number=sg]:x'`. */
export interface CategorialEntry extends Word {
  readonly type: string;
}

/** An entry for your own rules. `'?x'` in its category is the `x` of `means`. Its `index` is filled in. */
export interface FeatureEntry extends Word {
  readonly category: Description;
  /** Its piece of phrase tree, for rules that build one. By default it is the word as canned text. */
  readonly phrase?: OpenPhrase;
}

export type Entry = PlainEntry | CategorialEntry | FeatureEntry;

/** Makes a phrase of others. Variables are shared through the whole rule. */
export interface Rule {
  readonly name: string;
  /** Without it, the result has the category of the head. */
  readonly mother?: Description;
  readonly daughters: readonly Description[];
  /** The daughter to start from, which shows what indices the others have. By default the first with the mother's index. */
  readonly head?: number;
  /** Predicates that the rule itself covers: `'poss(x,y)'`. */
  readonly means?: string;
  /** The piece of phrase tree, given the value of each variable. Without it, the daughters' words follow one another. */
  build?(daughters: readonly OpenPhrase[], value: (variable: string) => Atom | undefined): OpenPhrase;
  /** It adds to its head, in an order that does not matter, as all rules for that head do. One order is then tried. */
  readonly unordered?: boolean;
  /** Rules whose results may not be its head. */
  readonly notAfter?: readonly string[];
}

export interface Grammar {
  readonly lexicon: readonly Entry[];
  /** By default `CATEGORIAL_RULES` for a lexicon with types, and else `DEFAULT_RULES`. */
  readonly rules?: readonly Rule[];
  /** The category of a whole sentence. By default it is an `s`, a whole `clause` or an `np`. */
  readonly goal?: Description;
}
