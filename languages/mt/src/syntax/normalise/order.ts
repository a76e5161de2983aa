import {
  hasQuestionMark,
  isAuxiliary,
  isVerb,
  LAST,
  rankIn,
  sortAmong,
  subtree,
  WH,
  type Word,
  wordSet,
} from '@kelma/core/plugin';
import {
  LEADING_LINKS,
  MODAL_FORMS,
  PRESENTING,
  QUESTION_WORDS,
  SUBJECT_IDIOMS,
  TITLES,
} from '../../lexicon/treebank-forms.ts';
import { LATE, PAIRED } from '../../marks.ts';
import { markAdverbial, markPair } from './adverbials.ts';

function isQuestionWord({ lemma, PronType, xpos }: Word): boolean {
  return PronType === 'Int' || xpos === 'PRON_INT' || QUESTION_WORDS.has(lemma);
}

/** *Fejn*, *liema ktieb*, *ma' min*; but not the *min* that heads *min kiteb*, nor *x'aktarx*. */
function asks(phrase: Word): boolean {
  return isQuestionWord(phrase) ? !phrase.find('acl') && !phrase.find('fixed') : phrase.all('det').some(isQuestionWord);
}

const ASKED: ReadonlySet<string> = wordSet('nsubj obj iobj obl advmod advcl');

function isQuestionPhrase(phrase: Word): boolean {
  return !isVerb(phrase) && !phrase.Clause && ASKED.has(phrase.base) && asks(phrase);
}

const hasRelativeClause = (phrase: Word): boolean => subtree(phrase).some(({ base }) => base === 'acl');

const LONG_SUBJECT = 8;

/** Instab *il-ktieb li kont tlift is-sena l-oħra*: the verb would otherwise be left alone at the end. */
function isLongSubject(subject: Word, verb: Word): boolean {
  const isAlone = !verb.find('xcomp') && !verb.find('ccomp') && !verb.find('obl');
  return isAlone && subject.upos === 'NOUN' && hasRelativeClause(subject) && subject.size >= LONG_SUBJECT;
}

/** Hemm *żball*; x'kiteb *ir-raġel*? L-ittra li kiteb *ir-raġel*. */
function followsItsVerb(subject: Word, head: Word): boolean {
  if (head.is(WH) || SUBJECT_IDIOMS.has(`${head.lemma} ${subject.lemma}`)) return true;
  if (PRESENTING.has(head.lemma)) return !head.find('xcomp');
  const object = head.find('obj');
  if (!isVerb(head) || (object && !object.is(WH))) return false;
  if (head.base === 'xcomp' && !head.find('mark')) return true;
  if (isLongSubject(subject, head)) return true;
  return subject.upos === 'PRON' ? object !== undefined : head.Clause === 'question' || head.base === 'acl';
}

/** X'*irid* jikteb, but *jaf* x'jikteb. */
const asksFor = (verb: Word): boolean => hasQuestionMark(verb) || MODAL_FORMS.test(verb.lemma);

const isComplement = ({ base, rel }: Word, verb: Word): boolean =>
  base === 'obj' || rel === 'obl:arg' || (base === 'nsubj' && PRESENTING.has(verb.lemma) && !verb.find('xcomp'));

/** Finds in a treebank's clause what syntax marks in a phrase tree's: its type, and what goes to its edges. */
export function markClause(head: Word): void {
  if (!isVerb(head)) {
    if (!head.find('cop') && !head.find('nsubj') && !head.find('aux')) return;
    head.Clause = 'nominal';
    if (isQuestionWord(head) || asks(head)) head.mark(WH);
  }
  const question = head.is(WH) ? undefined : head.dependents.find(isQuestionPhrase);
  if (question) {
    question.mark(WH);
    (head.base === 'xcomp' && asksFor(head.head as Word) ? (head.head as Word) : head).Clause = 'question';
  }
  markPair(head);
  for (const word of head.dependents) {
    if (word === question || word.is(PAIRED)) continue;
    // What came after the relative clause of a complement would seem a part of it.
    if (isComplement(word, head) && hasRelativeClause(word)) word.mark(LAST);
    else if (word.base === 'nsubj' && followsItsVerb(word, head)) word.mark(LATE);
    else markAdverbial(word, head);
  }
}

/** *Kien se jkun qed* jikteb. */
function placeInChain({ lemma, rel, Aspect }: Word): number {
  if (/^(se|ser|sa|ħa|sejjer|sejra|sejrin)$/.test(lemma)) return 1;
  if (/^(qed|q[ie]+għe?d(a|in)?)$/.test(lemma)) return 3;
  if (rel === 'aux:pass') return 4;
  if (rel === 'cop' && Aspect !== 'Perf' && !/^k[io]/.test(lemma)) return 5;
  return Aspect === 'Imp' || /^i?[ijnt]?kun/.test(lemma) ? 2 : 0;
}

/** Puts auxiliaries and prepositions in the order that syntax adds a phrase tree's in. */
export function sortFunctionWords(head: Word): void {
  if (head.find('aux')) sortAmong(head, head.dependents.filter(isAuxiliary), placeInChain);
  sortAmong(head, head.all('case'), rankIn(LEADING_LINKS));
  sortAmong(head, head.all('mark'), rankIn(LEADING_LINKS));
  sortAmong(head, head.all('amod'), rankIn(TITLES));
}
