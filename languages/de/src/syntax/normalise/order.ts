import { isAuxiliary, isNoun, sortAmong, type Word } from '@kelma/core/plugin';
import { APPROXIMATING } from '../../lexicon/adverbs.ts';
import { governedCase } from '../../lexicon/prepositions.ts';
import { CLOSE_CONJUNCT, SPAN } from '../../marks.ts';
import { pairAdverbs } from '../../ordering/pairs.ts';
import { depthInCluster } from '../../ordering/verb-cluster.ts';
import { tellsTime } from './relations.ts';

// A treebank has no order to keep, so these rules guess the one that a phrase tree would give.

/** The endings of adjectives that say what kind a thing is. */
const CLASSIFYING = /(?:isch|lich|al|ell|iv|är|deutsch)$|^\p{Lu}/u;

/** From the main verb outwards, with *zu* before the last that is not finite: *gelesen worden zu sein*. */
export function sortCluster(head: Word): void {
  const auxiliaries = head.dependents.filter(isAuxiliary);
  const last = auxiliaries.reduce(
    (depth, verb) => (verb.VerbForm === 'Fin' ? depth : Math.max(depth, depthInCluster(verb))),
    0,
  );
  const zu = head.all('mark').filter(({ lemma }) => lemma === 'zu');
  sortAmong(head, [...auxiliaries, ...zu], (word) => (word.base === 'mark' ? last - 0.5 : depthInCluster(word)));
}

/** *Bis zu*, *als in*, *bei über* 600: the preposition that gives the case is last, but for a word that qualifies a number. */
function rankOfPreposition({ lemma }: Word): number {
  if (lemma === 'mehr' || APPROXIMATING.has(lemma)) return 2;
  return Number(lemma !== 'bis' && (governedCase(lemma) ?? 'none') !== 'none');
}

/** A long attribute leads, and one that says what kind stands next to the noun. */
const rankOfAdjective = ({ lemma, size }: Word): number => Number(CLASSIFYING.test(lemma)) - 2 * size;

const phraseWith = (head: Word, preposition: string): Word | undefined =>
  head.all('obl').find((phrase) => phrase.find('case')?.lemma === preposition && !phrase.find('punct'));

const isBareNoun = (word: Word): boolean =>
  word.upos === 'NOUN' && word.dependents.every(({ base }) => base === 'cc' || base === 'punct');

export function arrangeDependents(head: Word): void {
  if (head.dependents.length < 2) return;
  const conjuncts = head.all('conj');
  if (isNoun(head) && (head.xpos === 'TRUNC' || conjuncts.every(isBareNoun)))
    for (const conjunct of conjuncts) conjunct.mark(CLOSE_CONJUNCT);
  sortAmong(head, head.all('nummod'), (number) => Number(number.find('case') !== undefined));
  sortAmong(head, head.all('case'), rankOfPreposition);
  sortAmong(head, head.all('amod'), rankOfAdjective);
  pairAdverbs(head);
  // *Von 1946 bis 1948*.
  const end = phraseWith(head, 'bis');
  const start = end && phraseWith(head, 'von');
  if (start && (tellsTime(start) || !head.Clause)) for (const phrase of [start, end]) phrase.mark(SPAN);
}
