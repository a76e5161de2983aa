import {
  commaSide,
  type EntryFinder,
  hasComma,
  isFrontedByComma,
  isVerb,
  subtree,
  WH,
  type Word,
} from '@kelma/core/plugin';
import { EARLY_ADVERBS, OPENING_ADVERBS, QUALIFIED_CONJUNCTIONS } from '../../lexicon/fixed-orders.ts';
import { WH_WORDS } from '../../lexicon/pronouns.ts';
import { AFTER_AUXILIARY, AFTER_SUBJECT, BEFORE_CONJUNCTION, OPENS_CLAUSE, OUTER } from '../../marks.ts';
import { finiteAuxiliary, markInversion } from './inversion.ts';

/** *What*, *which*; but not the *what* that heads *what she said*. */
function isWh(word: Word): boolean {
  return (word.PronType === 'Rel' || WH_WORDS.has(word.lemma)) && !word.find('acl') && !word.find('advcl');
}

/** *Which*, *in whose house*, *how many files*. */
function isWhPhrase(phrase: Word): boolean {
  if (phrase.Clause || isVerb(phrase) || /^(?:mark|advcl|ccomp|conj|parataxis)$/.test(phrase.base)) return false;
  // She keeps *whatever money* is left.
  if (phrase.find('acl') && phrase.find('det')?.lemma.endsWith('ever')) return false;
  return isWh(phrase) || phrase.dependents.some(opensWithWh);
}

function opensWithWh(word: Word): boolean {
  const isLeading = word.base === 'det' || word.base === 'advmod' || word.base === 'amod' || word.rel === 'nmod:poss';
  return (isLeading || (word.base === 'nmod' && word.PronType === 'Rel')) && isWhPhrase(word);
}

/** *What* is it? *How old* is she? *Whose book* is it? The predicate is part of the question phrase. */
function isAskedFor(predicate: Word, phrase: Word | undefined): boolean {
  if (isVerb(predicate) || !phrase || !opensWithWh(phrase)) return isWh(predicate);
  return phrase.base !== 'advmod' || (phrase.lemma === 'how' && predicate.upos !== 'NOUN');
}

/** *Even* if, *just* because. A treebank calls the *when* of *even when* an adverb. */
function qualifiesConjunction(adverb: Word, clause: Word): boolean {
  if (adverb.base !== 'advmod' || clause.base !== 'advcl') return false;
  const link = clause.find('mark') ?? clause.all('advmod').find(isWh);
  return link !== undefined && [link.lemma, '*'].some((each) => QUALIFIED_CONJUNCTIONS.has(`${adverb.lemma} ${each}`));
}

const isAdverbial = ({ base }: Word): boolean => base === 'advcl' || base === 'obl' || base === 'advmod';

/** A phrase with a comma after it is at the front: *If it rains, …* The *so* of *so nice* is not. */
function opensClause(word: Word, head: Word): boolean {
  const canOpen = word.base === 'ccomp' ? !word.find('mark') : isAdverbial(word);
  if (!canOpen || head.rel === 'acl' || head.rel === 'xcomp') return false;
  const isOpener = OPENING_ADVERBS.has(word.lemma) && (word.lemma !== 'so' || head.upos !== 'ADJ');
  return isFrontedByComma(word) ?? (word.base === 'advcl' ? word.find('mark')?.lemma === 'if' : isOpener);
}

const hasInsertion = (phrase: Word): boolean =>
  subtree(phrase).some(
    (word) => word !== phrase && (/^(?:appos|acl|conj|parataxis)$/.test(word.base) || hasComma(word, 'before')),
  );

/** A comma after the subject or the auxiliary opens an insertion: the plan*,* however, failed; it may*,* however, fail. */
function markInsertion(clause: Word, subject: Word): void {
  const opener = [subject, finiteAuxiliary(clause)].find((word) => word && commaSide(word) === 'after');
  if (!opener || hasInsertion(opener)) return;
  const phrases = clause.dependents.filter((word) => word !== opener && commaSide(word) === 'after');
  const [insertion] = ['parataxis', 'advcl', 'advmod', 'obl'].flatMap((base) =>
    phrases.filter((word) => word.base === base),
  );
  insertion?.unmark(OPENS_CLAUSE).mark(opener === subject ? AFTER_SUBJECT : AFTER_AUXILIARY);
}

/** She knows *what* he bought; but *what* does she think he bought, and the car *that* she knows he bought. */
function keepsItsWh(clause: Word, phrase: Word, lexicon: EntryFinder): boolean {
  const { base, head } = clause;
  if (base !== 'ccomp') return base === 'advcl' || base === 'csubj' || base === 'acl';
  return phrase.PronType !== 'Rel' && !lexicon.entry(head?.lemma ?? '', 'VERB').bridge;
}

/** Finds in a treebank's clause what syntax marks in a phrase tree's: its type, and what goes to its edges. */
export function markClause(head: Word, lexicon: EntryFinder): void {
  const hasCopula = head.find('cop') !== undefined;
  if (!isVerb(head) && !hasCopula && !head.find('aux')) return;
  const subject = head.find('nsubj') ?? head.find('expl');
  let phrase: Word | undefined;
  for (const word of head.dependents) {
    if (word.is(OUTER)) continue;
    if (qualifiesConjunction(word, head)) word.mark(BEFORE_CONJUNCTION);
    else if (opensClause(word, head)) word.mark(OPENS_CLAUSE);
    // After a subject that asks or relates, any other such word stays in its place: *who* said *what*?
    else if (isWhPhrase(word) && (word === subject || !subject || !isWh(subject))) phrase = word.mark(WH);
    else if (word.base === 'advmod' && EARLY_ADVERBS.has(word.lemma) && word.size === 1) word.Class ??= 'frequency';
  }
  if (hasCopula || !isVerb(head)) head.Clause = 'plain';
  if (hasCopula && isAskedFor(head, phrase)) head.mark(WH);
  if (head.rel === 'acl:relcl') head.Clause = 'relative';
  else if (phrase && keepsItsWh(head, phrase, lexicon)) head.Clause = 'question';
  if (!subject) return;
  if (subject.source) markInsertion(head, subject);
  markInversion(head, subject, phrase);
}
