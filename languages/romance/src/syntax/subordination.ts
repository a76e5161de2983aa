import { type ClauseRequest, isFiniteClause, ownSubject, type Word } from '@kelma/core/plugin';
import type { Rule, SyntaxDifferences } from './differences.ts';
import { beforeInfinitive } from './government.ts';
import { isDoubted } from './moods.ts';
import { grammaticalSubject } from './subjects.ts';
import { firstOf, linkFor, linkOf, requestOf } from './subordinators.ts';
import { partsOf } from './verb-lemmas.ts';

/** Il essaie *de* partir; prêt *à* partir; la décision *de* partir; un livre *à* lire. */
function infinitivePreposition(
  verb: Word,
  { use, gap, wh }: ClauseRequest,
  language: SyntaxDifferences,
): string | undefined {
  const { words } = language;
  const governor = firstOf(verb).head;
  if (!governor || wh) return undefined;
  if (use === 'relative') return gap?.silent ? words.purpose : undefined;
  if (use === 'adnominal') return firstOf(verb).base === 'acl' ? words.of : undefined;
  if (use === 'adverbial') return words.inOrderTo;
  if (use !== 'complement') return undefined;
  const copula = governor.upos === 'ADJ' && governor.base === 'xcomp' ? governor.head : undefined;
  const above = requestOf(copula);
  if (
    copula &&
    above &&
    isFiniteClause(above) &&
    above.mood !== 'imperative' &&
    !ownSubject(copula) &&
    !copula.find('obj')
  )
    return words.afterImpersonal;
  const listed = beforeInfinitive(governor, partsOf(governor, language), language);
  return listed ?? (governor.upos === 'ADJ' && !governor.getRare('Infinitive') ? words.afterAdjective : undefined);
}

function chooseLink(verb: Word, request: ClauseRequest, language: SyntaxDifferences): string | undefined {
  const { use, mood, question } = request;
  const { that, whether, beforeGerund } = language.words;
  const own = grammaticalSubject(verb);
  const hasSubject = own !== undefined && !own.silent;
  const isShared = linkOf(verb, request) !== undefined;
  if (mood === 'infinitive' && !question)
    return isShared || request.unmarked ? undefined : infinitivePreposition(verb, request, language);
  if (mood === 'gerund') return hasSubject || (use !== 'adverbial' && use !== 'main') ? undefined : beforeGerund;
  // *Qu'*il parte.
  if (mood === 'imperative') return hasSubject ? that : undefined;
  if (mood === 'subjunctive' && use === 'main') return isDoubted(verb, language) || question ? undefined : that;
  if (use === 'main' || use === 'relative' || use === 'comparative') return undefined;
  if (question) return request.wh ? undefined : whether;
  if (!isFiniteClause(request) || (verb.base === 'conj' && request.elideSubject)) return undefined;
  // Parce qu'il pleut et *qu'*il fait froid.
  if (use === 'adverbial' || use === 'prepositional')
    return isShared && language.subordination?.repeatsThat ? that : undefined;
  return that;
}

// *Parce qu'*il pleut; *qu'*il part; *s'*il part; *avant de* partir; *en* partant.
export const subordinate: Rule<ClauseRequest> = (language) => (verb, request) => {
  const { use, mood, conjunction } = request;
  if (use === 'main' && !conjunction && !mood) return;
  const isTensed = isFiniteClause(request);
  const preposition = verb.all('mark').findLast(({ upos }) => upos === 'ADP');
  if (preposition && !conjunction && !request.question) {
    preposition.lemma = linkFor(preposition.lemma, isTensed, true, language);
    return;
  }
  const link = conjunction ? linkFor(conjunction, isTensed, false, language) : chooseLink(verb, request, language);
  if (!link) return;
  const mark = verb.add(link, isTensed ? 'SCONJ' : 'ADP', 'mark');
  if (link === language.negation.without) mark.Polarity = 'Neg';
};
