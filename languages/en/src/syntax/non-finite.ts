import { type ClauseRequest, ownSubject, type Word } from '@kelma/core/plugin';
import { BEFORE_INFINITIVE } from '../lexicon/conjunctions.ts';
import { BARE_INFINITIVE, BEFORE_TO, takesGerund } from '../lexicon/verbs.ts';

/** The preposition or conjunction that a clause has. A first conjunct's serves the others. */
export function linkOf(verb: Word, { conjunction }: ClauseRequest): string | undefined {
  return conjunction ?? verb.find('mark')?.lemma ?? (verb.base === 'conj' ? verb.head?.find('mark')?.lemma : undefined);
}

/** The word that a clause, or the coordination that it is in, hangs from. */
export const governorOf = (verb: Word): Word | undefined => (verb.base === 'conj' ? verb.head?.head : verb.head);

// She enjoys *swimming*; she wants *to swim*. Beside an object both are right: she considers him *to be* ready.
function obeyGovernor(verb: Word, request: ClauseRequest): void {
  const governor = governorOf(verb);
  if (governor?.request?.type !== 'clause' || governor.request.passive || governor.find('obj') || ownSubject(verb))
    return;
  if (request.mood === 'infinitive' && takesGerund(governor.lemma)) request.mood = 'gerund';
  else if (request.mood === 'gerund' && BEFORE_TO.has(governor.lemma)) request.mood = 'infinitive';
}

/** Changes a mood that English can't use here. */
export function settleMood(verb: Word, request: ClauseRequest): void {
  const { mood, gap } = request;
  if (!mood) return;
  // *Without leaving*, where French has an infinitive.
  const link = linkOf(verb, request);
  const isForSubject = link === 'for' && ownSubject(verb) !== undefined;
  if (mood === 'infinitive' && link && !BEFORE_INFINITIVE.has(link) && !request.wh && !isForSubject)
    request.mood = 'gerund';
  if (!link && request.use === 'complement' && !request.question) obeyGovernor(verb, request);
  // A participle describes only its own subject.
  const isOfSubject = gap?.head === verb && gap.base === 'nsubj';
  if (gap && !isOfSubject && mood !== 'infinitive' && mood !== 'subjunctive') request.mood = undefined;
}

// She wants *to* go; it is time *for* him *to* go.
export function markInfinitive(verb: Word, { use }: ClauseRequest, link: string | undefined): void {
  const governor = governorOf(verb);
  const isVerbComplement = use === 'complement' && governor?.upos === 'VERB' && governor.lemma !== 'be';
  const subject = ownSubject(verb) ?? verb.find('expl');
  if (subject && !subject.silent && !isVerbComplement && link !== 'for') verb.add('for', 'SCONJ', 'mark');
  // They made her *go*, but she was made *to go*.
  const isActive = governor?.request?.type === 'clause' && !governor.request.passive;
  if (isVerbComplement && isActive && BARE_INFINITIVE.has(governor.lemma)) return;
  // The lemma *have to* brings its own.
  if (isVerbComplement && governor.lemma.endsWith(' to') && !governor.find('obj')) return;
  // The *to* of *in order to* is the infinitive's own: *in order not to fail*.
  const mark = link?.endsWith('to') ? verb.all('mark').find(({ lemma }) => lemma === link) : undefined;
  if (mark?.lemma === 'to') return;
  if (mark) mark.lemma = mark.lemma.slice(0, -' to'.length);
  verb.add('to', 'PART', 'mark');
}
