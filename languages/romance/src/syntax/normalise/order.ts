import {
  type Entry,
  type EntryFinder,
  isAuxiliary,
  isVerb,
  ownSubject,
  sortAmong,
  WH,
  type Word,
} from '@kelma/core/plugin';
import { firstVerb } from '../../agreement/controllers.ts';
import { AFTER_AUXILIARY, APPROXIMATING, BEFORE_LINK, EARLY, LABEL, LATE, PRENOMINAL, SUPPORTED } from '../../marks.ts';
import type { OrderHints } from './differences.ts';

// UD input gives most words no place. These guesses mark the words that the rules for phrase trees would misplace.

const ORDINAL = /^(?:\d+|[IVX]+)\.?(?:e|è?me|er|è?re|[ºª°])$/;
const DECADE = /^(?:1\d|20)?\d0$/;

const isLink = ({ base, upos }: Word): boolean =>
  base === 'mark' || base === 'case' || (base === 'dep' && upos === 'ADP');

/** Of two prepositions or conjunctions the longer comes first: *jusqu'*en, *como* em. But para *que*, de *chez*. */
const linkRank = ({ lemma }: Word): number => (/^(?:que|che|chez|entre)$/.test(lemma) ? 0 : -lemma.length);

const isMonth = ({ lemma }: Word, { months }: OrderHints): boolean => months?.has(lemma.toLowerCase()) === true;

/** Article *212*, Apollo *11*, les années *70*, os dias *3 e 4*; but *8* mars, aos *70* anos. */
function isLabel(number: Word, noun: Word, hints: OrderHints): boolean {
  if (isMonth(noun, hints) || number.find('obl') || number.find('nmod') || noun.find('advmod')?.find('fixed'))
    return false;
  if (noun.upos === 'PROPN') return true;
  if (noun.upos !== 'NOUN' || !(Number.parseFloat(number.lemma) >= 2)) return false;
  if (noun.Number === 'Sing') return noun.lemma.length > 2 || noun.find('det')?.PronType === 'Art';
  const sort = noun.find('det')?.PronType === 'Art' ? hints.numberedNouns?.get(noun.lemma) : undefined;
  if (sort === 'year') return DECADE.test(number.lemma) && !noun.find('nmod') && noun.find('case')?.lemma !== 'a';
  return sort !== undefined && number.find('conj') !== undefined;
}

/** Il faut *que tu partes*, é preciso *sair*; but *fumer* tue, *quem estuda* ganha. */
function isExtraposed(subject: Word, head: Word): boolean {
  if (subject.dependents.some((word) => word.is(WH))) return false;
  return (
    (subject.VerbForm ?? 'Inf') !== 'Inf' ||
    (subject.find('mark') ?? head.find('expl') ?? head.find('cop')) !== undefined
  );
}

function guessAdjective(adjective: Word, noun: Word, lexicon: EntryFinder, hints: OrderHints): void {
  const { lemma } = adjective;
  // La partie *II*.
  if (/^[IVX]+$/.test(lemma)) adjective.form ||= lemma;
  // Le *XIIe* siècle, a *3ª* divisão; but o artigo *5º*.
  if (ORDINAL.test(lemma) && hints.numberedNouns?.get(noun.lemma) !== 'part') adjective.Class = 'ordinal';
  // Le 3 mars *dernier*; nós *mesmos*.
  else if (adjective.base === 'amod' && (isMonth(noun, hints) || noun.PronType === 'Prs')) adjective.place ??= 'after';
  else if (hints.oftenPrenominal?.has(lemma) && !lexicon.entryOf(adjective).position) adjective.mark(PRENOMINAL);
}

/** A fixed expression has the entry of all its lemmas: *en effet*, *por outro lado*. */
function entryAsAdverb(word: Word, lexicon: EntryFinder): Entry {
  const rest = word.all('fixed').toSorted((a, b) => a.lin - b.lin);
  return lexicon.entry(rest.reduce((lemma, next) => `${lemma} ${next.lemma}`, word.lemma).toLowerCase(), 'ADV');
}

/** The conjunction of a clause, which a treebank may call an adverb; without one, the form of its first verb. */
function linkOf(head: Word): string | undefined {
  const link = head.find('mark') ?? head.all('advmod').find(({ lemma }) => lemma === 'quando');
  return link?.lemma ?? firstVerb(head).VerbForm;
}

function guessAdverb(adverb: Word, head: Word, lexicon: EntryFinder, hints: OrderHints): void {
  const { class: sort, position } = entryAsAdverb(adverb, lexicon);
  const isOfNoun = head.upos === 'NOUN' && !head.find('cop');
  adverb.Class ??= sort;
  if (hints.adverbsBeforeLinks?.has(`${adverb.lemma} ${linkOf(head)}`)) adverb.mark(BEFORE_LINK);
  else if (
    !isVerb(head) &&
    hints.approximators?.has(adverb.lemma) &&
    (head.find('nummod') || adverb.find('fixed')?.lemma === 'de')
  )
    adverb.mark(APPROXIMATING);
  // *C'est pourquoi* il part.
  else if (sort === 'linking' && position === 'before') adverb.place ??= 'front';
  // Quatre ans *plus tard*; problemas *demais*.
  else if (isOfNoun && (position === 'after' || (sort === 'time' && head.find('nummod') && !head.find('case'))))
    adverb.place ??= 'after';
  else if (!adverb.Class) adverb.mark(EARLY);
}

/** Whether a second predicate has the subject and auxiliary of the first: ce n'est ni vrai ni *faux*. */
function sharesAuxiliary(head: Word): boolean {
  const second = head.find('conj');
  return !!second && head.dependents.some(isAuxiliary) && !ownSubject(second) && !second.dependents.some(isAuxiliary);
}

function guessConjunction(conjunction: Word, head: Word, lexicon: EntryFinder, hints: OrderHints): void {
  if (hints.correlatives?.has(conjunction.lemma) && sharesAuxiliary(head)) conjunction.mark(AFTER_AUXILIARY);
  else if (hints.hasLinkingConjunctions && entryAsAdverb(conjunction, lexicon).class === 'linking')
    conjunction.Class = 'linking';
}

/** Mettre *fin*, fazer *parte*; mettre *en place*, la mise *en examen*. */
function isSupported(noun: Word, head: Word, { supportingWords }: OrderHints): boolean {
  const [preposition, other] = noun.dependents;
  if (!preposition) return noun.base === 'obj';
  return !other && supportingWords?.has(`${head.lemma} ${preposition.lemma}`) === true;
}

function guessPlace(word: Word, head: Word, lexicon: EntryFinder, hints: OrderHints): void {
  const { base, upos } = word;
  if (upos === 'ADJ') guessAdjective(word, head, lexicon, hints);
  if (base === 'advmod') guessAdverb(word, head, lexicon, hints);
  else if (base === 'det' && word.PronType === 'Art' && head.upos === 'PROPN') word.place ??= 'before';
  else if (base === 'cc') guessConjunction(word, head, lexicon, hints);
  else if (base === 'nummod' && isLabel(word, head, hints)) word.mark(LABEL);
  else if (base === 'csubj' && isExtraposed(word, head)) word.mark(LATE);
  else if (upos === 'NOUN' && base !== 'conj' && isSupported(word, head, hints)) word.mark(SUPPORTED);
}

export function guessOrder(head: Word, lexicon: EntryFinder, hints: OrderHints): void {
  sortAmong(head, head.dependents.filter(isLink), linkRank);
  for (const word of head.dependents) guessPlace(word, head, lexicon, hints);
}
