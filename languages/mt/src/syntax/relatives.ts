import { addPreposition, type ClauseRequest, ownSubject, type Word } from '@kelma/core/plugin';

/** What the pronoun for a gap does where it is neither a suffix nor a dropped subject. */
export function relativise(verb: Word, { gap }: ClauseRequest): void {
  if (!gap || gap.silent || gap.dependents.length > 0) return;
  // Il-jum li wasalt *fih*.
  if (gap.base === 'obl') addPreposition(gap, 'fi');
  // It-tabib li sar.
  else if (gap.base === 'xcomp') gap.silent = true;
  // L-ittra li kiteb *ir-raġel*. After a person, that order would not show who does what.
  const subject = ownSubject(verb);
  const isOwnObject = gap.head === verb && gap.base === 'obj';
  if (subject && isOwnObject && (verb.base === 'advcl' || gap.Kind !== 'person')) subject.place = 'after';
}
