import { type ClauseRequest, isFiniteClause, type Word } from '@kelma/core/plugin';
import { linkOf, markInfinitive } from './non-finite.ts';

// *Because* it failed; *that* they left; *whether* she came; *for* him *to* go.
export function subordinate(verb: Word, request: ClauseRequest): void {
  const { use, mood, conjunction } = request;
  if (use === 'main' && !conjunction && !mood) return;
  const link = linkOf(verb, request);
  if (conjunction) verb.add(conjunction, 'SCONJ', 'mark');
  else if (request.question && !request.wh && use !== 'main' && use !== 'relative')
    verb.add('whether', 'SCONJ', 'mark');
  else if (isFiniteClause(request) && mood !== 'imperative' && !request.question) {
    const isSaid = use === 'complement' ? request.complementiser : use === 'subject' || use === 'adnominal';
    if (isSaid) verb.add('that', 'SCONJ', 'mark');
  }
  if (mood === 'infinitive' && !request.unmarked) markInfinitive(verb, request, link);
}
