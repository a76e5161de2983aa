import {
  commaSide,
  type EntryFinder,
  hasComma,
  hasQuestionMark,
  isAuxiliary,
  isFrontedByComma,
  isVerb,
  subtree,
  WH,
  type Word,
} from '@kelma/core/plugin';
import { EARLY_ADVERBS, OPENING_ADVERBS, QUALIFIED_CONJUNCTIONS } from '../../lexicon/fixed-orders.ts';
import { WH_WORDS } from '../../lexicon/pronouns.ts';
import { BEFORE_CONJUNCTION, BEFORE_VERB, INSERTED, OPENS_CLAUSE, OUTER, PRESENTING } from '../../marks.ts';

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

const isInnerAuxiliary = (word: Word): boolean => isAuxiliary(word) && !word.is(OUTER);

/** It is late, *but can you come?* The sentence's question mark is that of the later clause. */
function asksInstead(clause: Word): boolean {
  // It is late, *right?*
  if (clause.base === 'discourse') return /^(?:right|huh|eh|okay)$/.test(clause.lemma);
  const isLoose = clause.base === 'parataxis' || (clause.base === 'conj' && clause.find('cc')?.lemma === 'but');
  return isLoose && (clause.Clause === 'inverted' || clause.dependents.some((word) => word.is(WH)));
}

const finiteAuxiliary = (clause: Word): Word | undefined =>
  clause.dependents.find((word) => isInnerAuxiliary(word) && word.VerbForm === 'Fin');

/** *Had* I known, *should* it rain, *were* she here: with no *if*, only the order tells a condition. */
function isBareCondition(clause: Word, phrase: Word | undefined): boolean {
  if (clause.rel !== 'advcl' || phrase || clause.find('mark') || !clause.source) return false;
  const { lemma, Tense, Mood } = finiteAuxiliary(clause) ?? {};
  return lemma === 'should' || (Tense === 'Past' && (lemma === 'have' || Mood === 'Sub'));
}

const isNotOnly = ({ lemma, dependents, head }: Word): boolean =>
  lemma === 'only' && [...dependents, ...(head as Word).all('advmod')].some((word) => word.lemma === 'not');

/** *Not only did* it rain: the *do* is there to be inverted. */
function opensWithNotOnly(clause: Word): boolean {
  const only = clause.source && finiteAuxiliary(clause)?.lemma === 'do' && clause.all('advmod').find(isNotOnly);
  if (!only || clause.base === 'acl' || clause.base === 'advcl') return false;
  for (const word of clause.all('advmod')) if (word === only || word.lemma === 'not') word.mark(BEFORE_VERB);
  return true;
}

/** *Here* are the files; but *we* are here. */
const presents = (head: Word, subject: Word): boolean =>
  head.lemma === 'here' && head.base === 'root' && subject.upos === 'NOUN' && !head.find('advmod') && !head.find('aux');

/** The comma after a subject that has no insertion of its own opens one of the clause's: the plan*,* however, failed. */
function markInsertion(clause: Word, subject: Word): void {
  const hasOwn = (word: Word): boolean => /^(?:appos|acl|conj|parataxis)$/.test(word.base) || hasComma(word, 'before');
  if (commaSide(subject) !== 'after' || subtree(subject).some((word) => word !== subject && hasOwn(word))) return;
  const phrases = clause.dependents.filter((word) => word !== subject && commaSide(word) === 'after');
  const [insertion] = ['parataxis', 'advcl', 'advmod', 'obl'].flatMap((base) =>
    phrases.filter((word) => word.base === base),
  );
  insertion?.unmark(OPENS_CLAUSE).mark(INSERTED);
}

/** *How did* I know, *nor does* it work, *can you* please call, *is it* here? */
function isInverted(head: Word, phrase: Word | undefined): boolean {
  if (isBareCondition(head, phrase) || opensWithNotOnly(head)) return true;
  if (head.find('mark') || (head.lemma !== 'be' && !head.dependents.some(isInnerAuxiliary))) return false;
  if (head.find('cc')?.lemma === 'nor') return true;
  if (!/^(?:root|parataxis|conj|appos)$/.test(head.base)) return false;
  const auxiliary = head.find('aux')?.lemma ?? '';
  if (head.find('discourse')?.lemma === 'please' && /^(?:can|could|will|would)$/.test(auxiliary)) return true;
  const isAsked = head.is(WH) || (phrase !== undefined && phrase.lemma !== 'when' && phrase.find('det')?.lemma !== 'a');
  // *How old it is!* asks nothing.
  const isSentence = head.base === 'root' && head.find('punct')?.lemma !== '!';
  if (isAsked && (isSentence || (auxiliary === 'do' && head.base !== 'conj'))) return true;
  if (head.dependents.some(asksInstead)) return false;
  const sentence = head.base === 'root' || head.base === 'appos' ? head : (head.head as Word);
  return hasQuestionMark(head) || hasQuestionMark(sentence);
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
  if (phrase !== subject && isInverted(head, phrase)) head.Clause = 'inverted';
  else if (hasCopula && !phrase && presents(head, subject)) head.mark(PRESENTING).Clause = 'inverted';
}
