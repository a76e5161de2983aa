import { hasQuestionMark, isAuxiliary, WH, type Word } from '@kelma/core/plugin';
import { BEFORE_VERB, OUTER, PRESENTING } from '../../marks.ts';

const isInnerAuxiliary = (word: Word): boolean => isAuxiliary(word) && !word.is(OUTER);

/** It is late, *but can you come?* The sentence's question mark is that of the later clause. */
function asksInstead(clause: Word): boolean {
  // It is late, *right?*
  if (clause.base === 'discourse') return /^(?:right|huh|eh|okay)$/.test(clause.lemma);
  const isLoose = clause.base === 'parataxis' || (clause.base === 'conj' && clause.find('cc')?.lemma === 'but');
  return isLoose && (clause.Clause === 'inverted' || clause.dependents.some((word) => word.is(WH)));
}

export const finiteAuxiliary = (clause: Word): Word | undefined =>
  clause.dependents.find((word) => isInnerAuxiliary(word) && word.VerbForm === 'Fin');

/** *Had* I known, *should* it rain, *were* she here: with no *if*, only the order tells a condition. */
function isBareCondition(clause: Word, phrase: Word | undefined): boolean {
  if (clause.rel !== 'advcl' || phrase || clause.find('mark') || !clause.source) return false;
  const { lemma, Tense, Mood } = finiteAuxiliary(clause) ?? {};
  return lemma === 'should' || (Tense === 'Past' && (lemma === 'have' || Mood === 'Sub'));
}

const isNotOnly = ({ lemma, dependents, head }: Word): boolean =>
  lemma === 'only' && [...dependents, ...(head as Word).all('advmod')].some((word) => word.lemma === 'not');

/** The adverbs of *not only did* it rain, where the *do* is there to be inverted. */
function notOnly(clause: Word): Word[] {
  const only = clause.source && finiteAuxiliary(clause)?.lemma === 'do' && clause.all('advmod').find(isNotOnly);
  if (!only || clause.base === 'acl' || clause.base === 'advcl') return [];
  return clause.all('advmod').filter((word) => word === only || word.lemma === 'not');
}

/** *Here* are the files; but *we* are here. */
const presents = (head: Word, subject: Word): boolean =>
  head.lemma === 'here' && head.base === 'root' && subject.upos === 'NOUN' && !head.find('advmod') && !head.find('aux');

/** *How did* I know, *nor does* it work, *can you* please call, *is it* here? */
function invertsAsQuestion(head: Word, phrase: Word | undefined): boolean {
  if (head.find('mark') || (head.lemma !== 'be' && !head.dependents.some(isInnerAuxiliary))) return false;
  if (head.find('cc')?.lemma === 'nor') return true;
  if (!/^(?:root|parataxis|conj|appos)$/.test(head.base)) return false;
  const auxiliary = head.find('aux')?.lemma ?? '';
  if (head.find('discourse')?.lemma === 'please' && /^(?:can|could|will|would)$/.test(auxiliary)) return true;
  const isAsked = head.is(WH) || (phrase !== undefined && phrase.lemma !== 'when' && phrase.find('det')?.lemma !== 'a');
  // *How old it is!* asks nothing.
  const isSentence = head.base === 'root' && head.find('punct')?.lemma !== '!';
  if (isAsked && (isSentence || (auxiliary === 'do' && head.base !== 'conj'))) return true;
  const subject = head.find('nsubj')?.lemma;
  const hasBareDo = auxiliary === 'do' && !head.all('advmod').some(({ lemma }) => lemma === 'not');
  // *Do you* know, where the writer left the mark out.
  if (hasBareDo && subject === 'you' && head.base === 'root' && !head.find('punct')) return true;
  if (head.dependents.some(asksInstead)) return false;
  // Can you come, or *are you* busy? But: can you come, and *I will* cook?
  const mayState =
    head.base === 'conj'
      ? head.find('cc')?.lemma !== 'or' && subject !== 'you'
      : head.base === 'parataxis' && subject === 'I';
  if (mayState && !hasBareDo && !isAsked && !hasQuestionMark(head)) return false;
  const sentence = head.base === 'root' || head.base === 'appos' ? head : (head.head as Word);
  return hasQuestionMark(head) || hasQuestionMark(sentence);
}

/** Finds whether a treebank's clause has its subject after the finite verb. `phrase` is its question or relative phrase. */
export function markInversion(head: Word, subject: Word, phrase: Word | undefined): void {
  if (phrase === subject) return;
  const adverbs = notOnly(head);
  for (const adverb of adverbs) adverb.mark(BEFORE_VERB);
  if (adverbs.length > 0 || isBareCondition(head, phrase) || invertsAsQuestion(head, phrase)) head.Clause = 'inverted';
  else if (!phrase && head.find('cop') && presents(head, subject)) head.mark(PRESENTING).Clause = 'inverted';
}
