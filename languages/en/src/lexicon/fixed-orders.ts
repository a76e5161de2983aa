import { wordList, wordPairs, wordSet } from '@kelma/core/plugin';

// Model-labelled: orders that a treebank's relations leave open, and English does not.

/** Of two prepositions or conjunctions, the one that is earlier here leads: *out of*, *as if*, *from under*. */
export const LEADING_LINKS: readonly string[] =
  wordList(`except save but rather instead as than like accord compare base depend out off
  up down along next ahead across away together from since until all for outside inside about on of in`);

/** An adverb and the preposition or conjunction that it always stands straight before. */
export const FIXED_PAIRS: readonly [string, string][] = wordPairs(
  'rather:than instead:of regardless:of prior:to together:with apart:from even:though shortly:after shortly:before',
);

/** An adverb and the conjunction that it mostly goes before, where `*` is any: *even if*, *especially when*. */
export const QUALIFIED_CONJUNCTIONS: ReadonlySet<string> =
  wordSet(`even_if even_when even_after even_before even_as even_while even_with
  even_without only_if only_when only_after only_to just_because just_as just_like just_to just_so just_before just_after
  just_in simply_because ever_since soon_after long_after long_before right_after right_before much_like especially_*
  particularly_*`);

/** They mostly open a clause that has no commas to tell. */
export const OPENING_ADVERBS: ReadonlySet<string> = wordSet('so then');

/** They mostly stand before the verb in running text, though a phrase tree has them after it. */
export const EARLY_ADVERBS: ReadonlySet<string> = wordSet('now first honestly easily openly publicly');

/** They follow all other adverbials. *As* is the head of *as well*. */
export const CLOSING_ADVERBS: ReadonlySet<string> = wordSet('either though anyway as');

/** They grade the adjective or adverb straight after them, in this order: *so very much more* useful. */
export const INTENSIFIERS: readonly string[] = wordList('quite as so far too very pretty much more less most least');

/** They follow an active verb, as adverbs of place do: *works well*, but *is well known* and *may well work*. */
export const LATE_ADVERBS: ReadonlySet<string> = wordSet('well hard fast together alone');

/** A number follows these, though it counts other nouns from before: *May 5*, *section 3*. */
export const NUMBERED: ReadonlySet<string> = wordSet(`# no. number article box chapter clause exhibit figure flight item
  level line page paragraph phase room route section step suite table version`);

export const MONTH: RegExp =
  /^(?:(?:Jan|Feb)(?:r?uary)?|Mar(?:ch)?|Apr(?:il)?|May|June?|July?|Aug(?:ust)?|(?:Sept?|Nov|Dec)(?:ember)?|Oct(?:ober)?)\.?$/i;

/** The later words of a number, in their order: *two hundred thousand*, *5 million*. */
export const MULTIPLIERS: readonly string[] = wordList('dozen hundred thousand million billion trillion');
