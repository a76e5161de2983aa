import type { Mark } from '@kelma/core/plugin';

/** The copula is not said: *id-dar kbira*. */
export const ABSENT = 'absent' as Mark;

/** The aside follows the relative clause of its noun: il-ktieb li qrajt, *rumanz*. */
export const AFTER_CLAUSE = 'after the clause' as Mark;

/** The first word of a pair follows the subject that both clauses share: Pawlu *la* ġie u lanqas ċempel. */
export const AFTER_SUBJECT = 'after the subject' as Mark;

/** In UD input, a conjunct that shares what follows its head: ittri *u kotba* li qrajt. */
export const SHARING = 'sharing' as Mark;

/** In UD input, an adverbial that is too long to stand anywhere but at the end of its clause. */
export const HEAVY = 'heavy' as Mark;

/** The noun stands where another language has a compound: messaġġ *ta' żball*. */
export const COMPOUND = 'compound' as Mark;

/** In UD input, an adverb that the negation is about: mhux *biss* sabiħ. */
export const DENIED = 'denied' as Mark;

/** The noun is asked about by number, not by amount: kemm-il *ktieb*, but kemm *suċċess*. */
export const COUNTED = 'counted' as Mark;

/** A superlative has given the adjective its article: *l-akbar*; l-aktar dar *importanti*. */
export const DETERMINED = 'determined' as Mark;

/** The verb or particle agrees with nothing: *hemm*, *se*, *qed*. */
export const INVARIABLE = 'invariable' as Mark;

/** In UD input, a word that is likely to follow its head: hemm *żball*; Mejju *2015*; ejja *Pawlu*. */
export const LATE = 'late' as Mark;

/** In UD input, a preposition with a suffix, which stays by its verb: ħa *miegħu* l-ktieb. */
export const LIGHT = 'light' as Mark;

/** The adverb has the *-x* of its verb, and follows *ma*: ma *tantx* jikteb. */
export const NEGATED = 'negated' as Mark;

/** In UD input, a phrase that is likely to open its clause: *issa* naf. */
export const OPENS_CLAUSE = 'opening' as Mark;

/** In UD input, one of two adverbials that make one phrase: *minn żmien* *għal żmien*. */
export const PAIRED = 'paired' as Mark;

/** The noun takes its possessor directly, and so has no article: *omm* it-tifel. */
export const POSSESSED = 'possessed' as Mark;

/** The modifier stands before its noun: *ċertu* ktieb; *madwar* 100 persuna. */
export const PRENOMINAL = 'prenominal' as Mark;

/** The verb shows its subject by a suffix: *irnexxieli* nidħol. */
export const SUFFIXED_SUBJECT = 'suffixed subject' as Mark;

/** The word makes a superlative, and leads the noun: l-*akbar* dar. */
export const SUPERLATIVE = 'superlative' as Mark;

/** In UD input, an adverb that goes with the conjunction of its clause: *anke* jekk. */
export const BEFORE_CONJUNCTION = 'before the conjunction' as Mark;
