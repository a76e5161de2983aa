import { commaSide, hasComma, isAuxiliary, isVerb, matcher, type Word } from '@kelma/core/plugin';
import { governs } from '../../lexicon/entry.ts';
import { isIdiom } from '../../lexicon/idioms.ts';
import { prepositionIn } from '../../lexicon/prepositions.ts';
import { ANNOUNCING, IDIOM, OF_CLAUSE } from '../../marks.ts';
import { markInterruption } from './punctuation.ts';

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

/** A clause with *dass*, and no *so* of its own. */
const isResult = matcher({ has: { rel: 'mark', lemma: ['dass', 'daß'] }, lacks: { rel: 'advmod', lemma: 'so' } });

/** Wartet *darauf*, dass …; begründet es *damit*, dass …; spricht *so*, dass … But *damit* sagt er, dass … */
function isAnnouncing(adverb: Word, verb: Word): boolean {
  const preposition = prepositionIn(adverb);
  if ((!preposition && adverb.lemma !== 'so') || adverb.find('advmod')) return false;
  if (adverb.dependents.some(({ base }) => /^(?:ccomp|xcomp|acl|advcl)$/.test(base))) return !hasComma(adverb, 'after');
  if (!preposition) return verb.all('advcl').some(isResult);
  const clause = verb.find('ccomp') ?? verb.all('xcomp').find(isVerb);
  if (!clause?.find('mark') || commaSide(clause) === 'after') return false;
  return governs(verb, preposition) || (clause.base === 'ccomp' && verb.find('obj')?.upos === 'NOUN');
}

/** Marks the phrases of a treebank's clause whose relation does not tell their place. */
export function markParts(clause: Word): void {
  clause.all('xcomp').forEach(markOfClause);
  markInterruption(clause);
  for (const word of clause.dependents) {
    if (word.base === 'advmod' && isVerb(clause) && isAnnouncing(word, clause)) word.mark(ANNOUNCING);
    else if (isIdiom(word, clause)) word.mark(IDIOM);
  }
}
