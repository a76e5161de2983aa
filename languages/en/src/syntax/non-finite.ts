import { type ClauseRequest, ownSubject, type Word } from '@kelma/core/plugin';
import { BEFORE_INFINITIVE } from '../lexicon/conjunctions.ts';
import { BARE_INFINITIVE } from '../lexicon/verbs.ts';

/** The preposition or conjunction that a clause has. A first conjunct's serves the others. */
export function linkOf(verb: Word, { conjunction }: ClauseRequest): string | undefined {
  return conjunction ?? verb.find('mark')?.lemma ?? (verb.base === 'conj' ? verb.head?.find('mark')?.lemma : undefined);
}

/** Changes a mood that English can't use here. */
export function settleMood(verb: Word, request: ClauseRequest): void {
  const { mood, gap } = request;
  if (!mood) return;
  // *Without leaving*, where French has an infinitive.
  const link = linkOf(verb, request);
  if (mood === 'infinitive' && link && !BEFORE_INFINITIVE.has(link) && !request.wh) request.mood = 'gerund';
  // A participle describes only its own subject.
  const isOfSubject = gap?.head === verb && gap.base === 'nsubj';
  if (gap && !isOfSubject && mood !== 'infinitive' && mood !== 'subjunctive') request.mood = undefined;
}

// She wants *to* go; it is time *for* him *to* go.
export function markInfinitive(verb: Word, { use }: ClauseRequest, link: string | undefined): void {
  const governor = verb.base === 'conj' ? verb.head?.head : verb.head;
  const isVerbComplement = use === 'complement' && governor?.upos === 'VERB' && governor.lemma !== 'be';
  const subject = ownSubject(verb) ?? verb.find('expl');
  if (subject && !subject.silent && !isVerbComplement) verb.add('for', 'SCONJ', 'mark');
  // They made her *go*, but she was made *to go*.
  const isActive = governor?.request?.type === 'clause' && !governor.request.passive;
  if (isVerbComplement && isActive && BARE_INFINITIVE.has(governor.lemma)) return;
  // The *to* of *in order to* is the infinitive's own: *in order not to fail*.
  const mark = link?.endsWith('to') ? verb.all('mark').find(({ lemma }) => lemma === link) : undefined;
  if (mark?.lemma === 'to') return;
  if (mark) mark.lemma = mark.lemma.slice(0, -' to'.length);
  verb.add('to', 'PART', 'mark');
}
