import { type Clause, type Phrase, pronoun } from '@kelma/core';
import { inGenitive, leading } from './arrangement.ts';
import { anyIs, confirmPerson, numberOf, personOf } from './attributes.ts';
import type { Context, Place } from './context.ts';
import { withFields } from './fields.ts';
import type { Frame } from './frame.ts';

/** Gives a clause its subject, in the role and the case that its voice and `FORM` call for. */
export function withSubject(clause: Clause, form: string, frame: Frame, place: Place, { dialect }: Context): Clause {
  const { owners, subject, isElided } = frame;
  if (subject?.type === 'pronoun') confirmPerson(owners, subject.person);
  const suppressesGenitive = anyIs(owners, 'SUPPRESS_GENITIVE_IN_GERUND');
  const { complement } = clause;
  if (frame.isExpletive && complement && ['np', 'pronoun', 'text'].includes(leading(complement).type)) {
    return withFields(clause, { existential: true, subject: complement, complement: undefined });
  }
  // What stands for a subject that is not given, for the verb to agree with.
  const unsaid = (person: 1 | 2 | 3): Phrase =>
    pronoun({ person: personOf(owners) ?? person, number: numberOf(owners) ?? place.number });
  if (form === 'PAST_PARTICIPLE' && !clause.passive) {
    return withFields(clause, { passive: true, object: isElided ? undefined : subject });
  }
  if (clause.passive) {
    const lacksTopic = !clause.object && !clause.indirectObject && !clause.mood;
    if (lacksTopic && frame.isMixed && subject) return withFields(clause, { object: subject, elideSubject: isElided });
    const agent = isElided || !(frame.isLast || frame.isMixed) ? undefined : subject;
    return withFields(clause, { subject: agent, ...(lacksTopic && { object: unsaid(3), elideSubject: true }) });
  }
  if (clause.mood === 'imperative') {
    const isAddressed =
      subject?.type === 'pronoun' && (subject.person === 2 || (subject.person === 1 && subject.number === 'plural'));
    return withFields(clause, { subject: isAddressed ? subject : unsaid(2) });
  }
  if (clause.mood && (isElided || form === 'INFINITIVE')) return clause;
  if (!subject || isElided) return withFields(clause, { subject: subject ?? unsaid(3), elideSubject: true });
  if (form !== 'GERUND' || !dialect.isLiteral) return withFields(clause, { subject });
  if (!suppressesGenitive) return withFields(clause, { subject: inGenitive(subject) });
  return withFields(clause, {
    subject: subject.type === 'pronoun' ? withFields(subject, { case: 'accusative' }) : subject,
  });
}
