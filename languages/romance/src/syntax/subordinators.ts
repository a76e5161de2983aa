import { type ClauseRequest, isVerb, type Word } from '@kelma/core/plugin';
import type { SyntaxDifferences } from './differences.ts';

/** The first of coordinated clauses, which has the relation and the link of them all. */
export const firstOf = (verb: Word): Word =>
  verb.base === 'conj' && verb.head && isVerb(verb.head) ? verb.head : verb;

export const requestOf = (verb: Word | undefined): ClauseRequest | undefined =>
  verb?.request?.type === 'clause' ? verb.request : undefined;

/** The preposition or conjunction that a clause has. A first conjunct's serves the others. */
export function linkOf(verb: Word, { conjunction }: ClauseRequest): string | undefined {
  const own = conjunction ?? verb.find('mark')?.lemma;
  const first = firstOf(verb);
  return own ?? (first === verb ? undefined : (requestOf(first)?.conjunction ?? first.find('mark')?.lemma));
}

/** *Avant que* or *avant de* for *avant*, as the clause needs; *sans que* for the preposition *sans*. */
export function linkFor(link: string, isTensed: boolean, isPreposition: boolean, language: SyntaxDifferences): string {
  const listed = language.subordination?.links?.find((names) => names.includes(link));
  if (listed) return listed[isTensed ? 0 : 1];
  const { that } = language.words;
  return isTensed && isPreposition && !link.endsWith(that) ? `${link} ${that}` : link;
}
