import type { Mark } from '@kelma/core/plugin';

/** A treebank's phrase that seems to open its clause: *If it rains,* we stay. */
export const OPENS_CLAUSE = 'opening' as Mark;

/** The pronoun has the possessive that goes before a noun, as a gerund's subject does: *her* leaving, not *hers*. */
export const DEPENDENT_FORM = 'dependent' as Mark;

/** The phrase stands later than usual: turned down for now *a request to extend the deadline*. */
export const SHIFTED = 'shifted' as Mark;

/** What an adjective is compared with, where it follows the noun: a bigger house *than mine*. */
export const STANDARD = 'standard' as Mark;

/** The lemma has its degree already, as some treebanks give *larger*. */
export const GRADED = 'graded' as Mark;

/** A common noun that is tagged as a name, being part of one: Acme *Industries*, but the *Kennedys*. */
export const COMMON_NOUN = 'common' as Mark;

/** The subject follows its verb: on the table lay *a book*. */
export const LATE_SUBJECT = 'late subject' as Mark;

/** The clause can't invert after *nor*, and is negated instead: the lamp does not work *and does not* glow. */
export const AND_NOT = 'and not' as Mark;

/** In a treebank, a word of the clause whose predicate is another clause: *the trouble is* that it rains. */
export const OUTER = 'outer' as Mark;

/** In a treebank, an adverb that goes with the conjunction of its clause: *even* if it rains. */
export const BEFORE_CONJUNCTION = 'before the conjunction' as Mark;

/** In a treebank, a phrase that has a comma before it and none after: she left early*, according to Ann*. */
export const AFTERTHOUGHT = 'afterthought' as Mark;

/** In a treebank, a phrase that commas set between the subject and its verb: the plan, *however,* failed. */
export const AFTER_SUBJECT = 'after the subject' as Mark;

/** In a treebank, a phrase that commas set after the auxiliary: it may, *however,* fail. */
export const AFTER_AUXILIARY = 'after the auxiliary' as Mark;

/** In a treebank, a conjunct that shares what follows the first: to find *and mend* faults; the aims *and means* of it. */
export const SHARING = 'sharing' as Mark;

/** In a treebank, an adverb that inverts its clause: *not only* did it rain. */
export const BEFORE_VERB = 'before the verb' as Mark;

/** In a treebank, the predicate that opens its clause: *here* are the files. */
export const PRESENTING = 'presenting' as Mark;

/** In a sentence that is edited, the text had *n't*. */
export const CONTRACTED = 'contracted' as Mark;
