import { type Clause, type WhKind, wh } from '@kelma/core';
import { withFields } from './fields.ts';

/** The question word takes the place of its answer. */
export function asking(clause: Clause, type: string, isFirst: boolean, isCopula: boolean): Clause {
  const [kind, role] = type.toLowerCase().split('_') as [WhKind | 'yes', string | undefined];
  if (role === 'subject') {
    return withFields(clause, {
      subject: wh(kind as WhKind),
      elideSubject: clause.passive ? clause.elideSubject : !isFirst,
    });
  }
  if (kind === 'yes' || !isFirst) return withFields(clause, { question: true });
  if (role === undefined) return withFields(clause, { modifiers: [wh(kind), ...(clause.modifiers ?? [])] });
  if (role === 'indirect') return withFields(clause, { indirectObject: wh(kind) });
  if (isCopula) return withFields(clause, { complement: wh(kind) });
  return withFields(clause, { object: wh(kind), elideSubject: !clause.passive && clause.elideSubject });
}
