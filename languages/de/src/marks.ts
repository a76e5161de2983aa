import type { Mark } from '@kelma/core/plugin';

/** The phrase stands before the finite verb: *gestern* kam sie. */
export const TOPIC = 'topic' as Mark;
/** It starts the middle field, since it can't be first: weil *gestern* niemand kam. */
export const EARLY = 'early' as Mark;
/** The subject or object follows the modifiers: er liest im Garten *das Buch*. */
export const LATE = 'late' as Mark;
/** The object precedes *nicht*, though it is indefinite: hat *3 Dateien* nicht gelöscht. */
export const SPECIFIC = 'specific' as Mark;
/** The phrase says where to: *ins Haus*. */
export const DIRECTION = 'direction' as Mark;
/** The infinitive shares the middle field of its verb: weil er es *lesen* will. */
export const COHERENT = 'coherent' as Mark;
/** A question word has left the clause: was glaubst du, *dass er kauft*? */
export const TRANSPARENT = 'transparent' as Mark;
/** The auxiliary comes before the infinitives: dass er *hat* kommen können. */
export const LEADING = 'leading' as Mark;
/** The auxiliary may go unsaid: er hat gesungen und [*hat*] getanzt. */
export const ELIDABLE = 'elidable' as Mark;
/** The conjunction is one of a pair, and stands inside its clause: *weder* raucht er *noch* trinkt er. */
export const CORRELATIVE = 'correlative' as Mark;
/** *Zu* belongs to the main verb, not to the last: *zu* kommen brauchen. */
export const OF_MAIN_VERB = 'of the main verb' as Mark;
/** The participle stands in the middle field: kam *lachend* herein. */
export const INSIDE = 'inside' as Mark;
/** The verb shares no subject with the clause before: … und heute *wird getanzt*. */
export const IMPERSONAL = 'impersonal' as Mark;
/** A *da-* word stands for the clause: wartet darauf, *dass sie kommt*. */
export const ANNOUNCED = 'announced' as Mark;
/** The relative clause says which one is meant: in dem Haus, *das brennt*. */
export const RESTRICTIVE = 'restrictive' as Mark;
/** The clause leaves its noun if only verbs would follow: hat den Mann gesehen, *der dort wohnt*. */
export const MOVABLE = 'movable' as Mark;
/** The clause or apposition has left its noun for the end of the sentence. */
export const EXTRAPOSED = 'extraposed' as Mark;
/** The noun starts a compound: *Fehler*meldung. */
export const FIRST_PART = 'first part' as Mark;
/** The *am* of *am größten*. */
export const SUPERLATIVE = 'superlative' as Mark;
/** The adjective after a pronoun is written as a noun: etwas *Neues*. */
export const NOMINALISED = 'nominalised' as Mark;
/** The determiner stands for its unsaid noun: *meiner*, mit *denen* der Stadt. */
export const PRONOUN = 'pronoun' as Mark;
/** The measure stands before its noun's preposition: *zwei Tage* vor der Wahl. */
export const DISTANCE = 'distance' as Mark;
/** The name stands next to its noun, before any attribute: die Burg *Eltz* an der Mosel. */
export const LABEL = 'label' as Mark;
/** The phrase follows the verbs, after a comma or dash: er ist spät gekommen, *wie immer*. */
export const AFTERTHOUGHT = 'afterthought' as Mark;
/** The adverb is one of a fixed pair: *nicht* *nur*. */
export const PAIRED = 'paired' as Mark;

// What `normalise` guesses of the order of UD input.

/** The modifier stands before its head and any subordinator: *auch* wenn; und *danach* in Bonn. */
export const LEADS = 'leads' as Mark;
/** The predicate opens its own clause: *Tatsache* ist, dass … */
export const OPENS = 'opens' as Mark;
/** No comma follows the clause, so it is the last. */
export const CLOSES = 'closes' as Mark;
/** The phrase is one end of a span of time: *von 1946* *bis 1948*. */
export const SPAN = 'span' as Mark;
/** The verb shares the object of the one before: sie entwickelte *und verbesserte* es. */
export const SHARING = 'sharing' as Mark;
/** The tree hangs the phrase from a predicate, though it is part of the clause: er wurde *1956* Referent. */
export const OF_CLAUSE = 'of the clause' as Mark;
/** The statement has no first phrase: … und *ging* nach Hause. */
export const VERB_FIRST = 'verb first' as Mark;
/** One of two phrases that an insertion parts: hat *dem Chef, einem Laien,* *den Plan* erklärt. */
export const INTERRUPTED = 'interrupted' as Mark;
/** The adverb stands for a clause that follows: bittet uns *darum*, zu warten. */
export const ANNOUNCING = 'announcing' as Mark;
/** The phrase makes an idiom with its verb: *in Frage* stellen. */
export const IDIOM = 'idiom' as Mark;
/** The conjunct shares the attributes of the first: Bau *und Betrieb* der Anlage. */
export const CLOSE_CONJUNCT = 'close conjunct' as Mark;
/** The subject is the news, and follows the particles: dort stehen auch noch *zwei Mühlen*. */
export const NEWS = 'news' as Mark;
