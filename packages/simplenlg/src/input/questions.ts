import { type Clause, type WhKind, wh } from '@kelma/core';

/** The question word takes the place of its answer. */
export function asking(clause: Clause, type: string, isFirst: boolean, isCopula: boolean): Clause {
  const [kind, role] = type.toLowerCase().split('_') as [WhKind | 'yes', string | undefined];
  if (role === 'subject') {
    return { ...clause, subject: wh(kind as WhKind), elideSubject: clause.passive ? clause.elideSubject : !isFirst };
  }
  if (kind === 'yes' || !isFirst) return { ...clause, question: true };
  if (role === undefined) return { ...clause, modifiers: [wh(kind), ...(clause.modifiers ?? [])] };
  if (role === 'indirect') return { ...clause, indirectObject: wh(kind) };
  if (isCopula) return { ...clause, complement: wh(kind) };
  return { ...clause, object: wh(kind), elideSubject: !clause.passive && clause.elideSubject };
}
