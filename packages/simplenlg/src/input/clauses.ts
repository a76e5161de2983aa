import { type Clause, type Phrase, pronoun, type WhKind, wh } from '@kelma/core';
import type { Element } from '../xml/element.ts';
import { inGenitive, joined, leading, partsOf, placed } from './arrangement.ts';
import { anyIs, baseOf, confirmPerson, inherited, numberOf, personOf } from './attributes.ts';
import type { Context, Place } from './context.ts';
import { coordinate } from './coordination.ts';
import { type Dependents, dependentsOf, merged, NO_DEPENDENTS } from './dependents.ts';
import { subordinate } from './subordination.ts';
import { formOf, verbOf } from './verbs.ts';

/** What a clause gives to its verb phrase, or to each of several. */
interface Frame {
  /** The elements whose attributes hold for the verb. Of two that disagree, the first wins. */
  readonly owners: readonly Element[];
  readonly subject: Phrase | undefined;
  readonly isElided: boolean;
  readonly isExpletive: boolean;
  readonly shared: Dependents;
  readonly isFirst: boolean;
  readonly isLast: boolean;
}

const isWord = ({ type }: Element): boolean => type === 'WordElement' || type === 'StringElement';

function hasVerb(element: Element | undefined): element is Element {
  if (element?.type === 'CoordinatedPhraseElement')
    return element.children.length > 0 && element.children.every(hasVerb);
  if (element?.type === 'VPPhraseSpec') return hasVerb(element.find('head'));
  return element !== undefined && isWord(element) && Boolean(element.children[0]?.text);
}

/** An `SPhraseSpec`, or a `VPPhraseSpec` that stands without one. */
export function clauseOf(element: Element, place: Place, context: Context): Phrase | undefined {
  const isClause = element.type === 'SPhraseSpec';
  const predicate = isClause ? (element.find('vp') ?? element.find('head')) : element;
  if (!hasVerb(predicate)) return partsOf(element, place, context);
  const subjects = element.all('subj');
  const said = subjects.filter((subject) => subject.peek('ELIDED') !== 'true');
  if (said.length > 0) for (const subject of subjects) if (!said.includes(subject)) subject.state = 'settled';
  const frame: Frame = {
    owners: [...(isClause ? [element] : []), ...(place.within ?? [])],
    subject: joined(context.phrases(said.length > 0 ? said : subjects, { use: 'subject' })),
    isElided: said.length === 0,
    isExpletive: subjects.length === 1 && isExpletive(subjects[0] as Element, context),
    shared: isClause ? dependentsOf(element, context) : NO_DEPENDENTS,
    isFirst: true,
    isLast: true,
  };
  return predicateOf(predicate, frame, place, context);
}

function isExpletive(subject: Element, { dialect }: Context): boolean {
  const word = isWord(subject) ? subject : subject.children.length === 1 ? subject.find('head') : undefined;
  if (word?.children[0]?.text.toLowerCase() !== dialect.expletive || !word) return false;
  word.take('EXPLETIVE_SUBJECT');
  return true;
}

function predicateOf(element: Element, frame: Frame, place: Place, context: Context): Phrase | undefined {
  element.state = 'read';
  if (element.type !== 'CoordinatedPhraseElement') return singleClause(element, frame, place, context);
  const items = element.children.flatMap((item, i, all) => {
    const isFirst = frame.isFirst && i === 0;
    const isLast = frame.isLast && i === all.length - 1;
    return predicateOf(item, { ...frame, owners: [element, ...frame.owners], isFirst, isLast }, place, context) ?? [];
  });
  return coordinate(element, items, context);
}

function singleClause(element: Element, frame: Frame, place: Place, context: Context): Clause {
  const { isFirst, isLast, shared } = frame;
  const { dialect } = context;
  // A clause overrules its one verb phrase, but each of several has its own tense.
  const owners =
    isFirst && isLast && frame.owners[0]?.type === 'SPhraseSpec'
      ? frame.owners.toSpliced(1, 0, element)
      : [element, ...frame.owners];
  const own = isWord(element) ? NO_DEPENDENTS : dependentsOf(element, context);
  const word = element.find('head') ?? element;
  const form = formOf(owners, place.use, own.objects.length > 0, context);
  const verb = verbOf(word, baseOf(word) as string, form, owners, context);

  // What opens the clause goes with the first verb, and what ends it with the last.
  const sharesTopic = verb.passive === true && own.objects.length === 0;
  const { cues, front, before } = isFirst ? shared : NO_DEPENDENTS;
  const closing = isLast ? shared : NO_DEPENDENTS;
  const all = merged({ ...closing, cues, front, before, objects: sharesTopic ? shared.objects : closing.objects }, own);

  const isCopula = dialect.copulas?.has(verb.verb as string) === true;
  const [object, ...others] = isCopula || form === 'PAST_PARTICIPLE' ? [undefined, ...all.objects] : all.objects;
  const [complement, ...rest] = [...others, ...all.predicates] as Phrase[];
  const type = inherited(owners, 'INTERROGATIVE_TYPE');
  // *Will she leave tomorrow?*
  const after = [...rest, ...all.after, ...(type ? all.front : [])];
  let clause: Clause = {
    ...verb,
    front: type ? all.cues : [...all.cues, ...all.front],
    object,
    indirectObject: joined(all.recipients),
    complement,
    modifiers: dialect.isLiteral
      ? [...placed(all.before, 'before'), ...placed(after, 'after')]
      : [...all.before, ...after],
  };
  clause = withSubject(clause, form, { ...frame, owners }, place, context);
  if (!isFirst && (!verb.passive || sharesTopic)) clause = { ...clause, elideSubject: !clause.existential };
  if (type) clause = asking(clause, type, isFirst, isCopula);
  const isAggregated = anyIs(owners, 'AGGREGATE_AUXILIARY') && (!isFirst || place.follows);
  if (isAggregated || (type && !isFirst && !type.endsWith('_SUBJECT'))) clause = { ...clause, elideAuxiliaries: true };
  return isFirst ? subordinate(clause, owners, place, context) : { ...clause, complementiser: false };
}

function withSubject(clause: Clause, form: string, frame: Frame, place: Place, { dialect }: Context): Clause {
  const { owners, subject, isElided } = frame;
  if (subject?.type === 'pronoun') confirmPerson(owners, subject.person);
  const suppressesGenitive = anyIs(owners, 'SUPPRESS_GENITIVE_IN_GERUND');
  const { complement } = clause;
  if (frame.isExpletive && complement && ['np', 'pronoun', 'text'].includes(leading(complement).type)) {
    return { ...clause, existential: true, subject: complement, complement: undefined };
  }
  // What stands for a subject that is not given, for the verb to agree with.
  const unsaid = (person: 1 | 2 | 3): Phrase =>
    pronoun({ person: personOf(owners) ?? person, number: numberOf(owners) ?? place.number });
  if (form === 'PAST_PARTICIPLE' && !clause.passive) {
    return { ...clause, passive: true, object: isElided ? undefined : subject };
  }
  if (clause.passive) {
    const agent = isElided || !frame.isLast ? undefined : subject;
    const lacksTopic = !clause.object && !clause.indirectObject && !clause.mood;
    return { ...clause, subject: agent, ...(lacksTopic && { object: unsaid(3), elideSubject: true }) };
  }
  if (clause.mood === 'imperative') {
    const isAddressed =
      subject?.type === 'pronoun' && (subject.person === 2 || (subject.person === 1 && subject.number === 'plural'));
    return { ...clause, subject: isAddressed ? subject : unsaid(2) };
  }
  if (clause.mood && (isElided || form === 'INFINITIVE')) return clause;
  if (!subject || isElided) return { ...clause, subject: subject ?? unsaid(3), elideSubject: true };
  if (form !== 'GERUND' || !dialect.isLiteral) return { ...clause, subject };
  if (!suppressesGenitive) return { ...clause, subject: inGenitive(subject) };
  return { ...clause, subject: subject.type === 'pronoun' ? { ...subject, case: 'accusative' } : subject };
}

/** The question word takes the place of its answer. */
function asking(clause: Clause, type: string, isFirst: boolean, isCopula: boolean): Clause {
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
