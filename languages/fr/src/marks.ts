import type { Mark } from '@kelma/core/plugin';

/** The infinitive stands right after *faire*: je fais *rire* Marie. */
export const CAUSED = 'caused' as Mark;

/** The article is that of a negated verb's object. */
export const NEGATED = 'negated' as Mark;

/** The article is written *de*: pas *de* pain. */
export const REDUCED = 'reduced' as Mark;

/** A treebank has *son* for every possessive. */
export const ANY_POSSESSOR = 'any possessor' as Mark;

/** A treebank has the lemma with its hyphen: *-il*. */
export const HYPHENATED = 'hyphenated' as Mark;

/** The article is part of a name, and contracts all the same: *au* Havre. */
export const OF_NAME = 'of a name' as Mark;

/** A treebank's lemma keeps its *oe*. */
export const AS_SPELT = 'as spelt' as Mark;

/** In a treebank, the subject pronoun that leans on its verb: *il* ne le sait pas. */
export const WEAK_SUBJECT = 'weak subject' as Mark;
