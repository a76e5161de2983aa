import { commaSide, hasComma, isAuxiliary, isNoun, isVerb, matcher, sortAmong, type Word } from '@kelma/core/plugin';
import { APPROXIMATING } from '../../lexicon/adverbs.ts';
import { governs } from '../../lexicon/entry.ts';
import { isIdiom } from '../../lexicon/idioms.ts';
import { governedCase, prepositionIn } from '../../lexicon/prepositions.ts';
import { ANNOUNCING, CLOSE_CONJUNCT, IDIOM, OF_CLAUSE, SPAN } from '../../marks.ts';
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

const hasFiniteVerb = (word: Word): boolean =>
  word.VerbForm === 'Fin' || word.dependents.some((verb) => isAuxiliary(verb) && verb.VerbForm === 'Fin');

/** What a treebank hangs from the predicate of *werden*, *gelten* or *ernennen*, as it would with a copula. */
const isOfClause = matcher([
  { rel: 'obl', head: { upos: 'NOUN' } },
  { rel: 'obl', head: { upos: 'ADJ', has: { rel: 'case' } }, not: { rel: 'obl:cmp' } },
  { rel: 'advcl', where: (clause) => commaSide(clause) === 'after' },
  { rel: ['conj', 'parataxis'], where: hasFiniteVerb },
  { rel: ['nsubj', 'expl'] },
]);

function markOfClause(predicate: Word): void {
  if (isVerb(predicate) || predicate.dependents.some(isAuxiliary)) return;
  for (const word of predicate.dependents) if (isOfClause(word)) word.mark(OF_CLAUSE);
}

/** The verb has no other place for the clause: bittet *uns* darum, wartet darauf. */
function isAnnouncing(adverb: Word, verb: Word): boolean {
  const preposition = prepositionIn(adverb);
  if (!preposition || adverb.find('advmod')) return false;
  if (adverb.dependents.some(({ base }) => /^(?:ccomp|xcomp|acl|advcl)$/.test(base))) return !hasComma(adverb, 'after');
  const clause = verb.find('ccomp') ?? verb.all('xcomp').find(isVerb);
  if (!clause?.find('mark') || commaSide(clause) === 'after') return false;
  return governs(verb, preposition) || (clause.base === 'ccomp' && verb.find('obj')?.upos === 'NOUN');
}

const isBareNoun = (word: Word): boolean =>
  word.upos === 'NOUN' && word.dependents.every(({ base }) => base === 'cc' || base === 'punct');

export function arrangeDependents(head: Word): void {
  head.all('xcomp').forEach(markOfClause);
  if (head.dependents.length < 2) return;
  const conjuncts = head.all('conj');
  if (isNoun(head) && (head.xpos === 'TRUNC' || conjuncts.every(isBareNoun)))
    for (const conjunct of conjuncts) conjunct.mark(CLOSE_CONJUNCT);
  if (head.Clause) {
    for (const word of head.dependents) {
      if (word.base === 'advmod' && isAnnouncing(word, head)) word.mark(ANNOUNCING);
      else if (isIdiom(word, head)) word.mark(IDIOM);
    }
  }
  sortAmong(head, head.all('nummod'), (number) => Number(number.find('case') !== undefined));
  sortAmong(head, head.all('case'), rankOfPreposition);
  sortAmong(head, head.all('amod'), rankOfAdjective);
  pairAdverbs(head);
  // *Von 1946 bis 1948*.
  const end = phraseWith(head, 'bis');
  const start = end && phraseWith(head, 'von');
  if (start && (tellsTime(start) || !head.Clause)) for (const phrase of [start, end]) phrase.mark(SPAN);
}
