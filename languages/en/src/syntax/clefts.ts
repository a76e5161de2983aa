import { type ClauseRequest, cleave, type SyntaxContext, type Word } from '@kelma/core/plugin';

// *It was* Mary *who* signed.
export function cleft(verb: Word, request: ClauseRequest, context: SyntaxContext): void {
  const parts = request.cleft && !request.existential ? cleave(verb, request, 'be') : undefined;
  if (!parts) return;
  parts.request.tense = request.tense === 'past' ? 'past' : 'present';
  if (request.cleft === (request.passive ? 'object' : 'subject')) parts.focus.Case ??= 'Nom';
  context.develop(parts.copula);
}
