import {
  addComma,
  type ClauseRequest,
  isFiniteClause,
  ownSubject,
  setOff,
  type Word,
  wordSet,
} from '@kelma/core/plugin';
import { BARE_INFINITIVE } from '../lexicon/verbs.ts';

const BEFORE_INFINITIVE = wordSet('to in_order in_order_to so_as so_as_to as_if whether than as except');
const SET_OFF = wordSet('although though whereas so even_though');

/** The preposition or conjunction that a clause has. A first conjunct's serves the others. */
function linkOf(verb: Word, { conjunction }: ClauseRequest): string | undefined {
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

function markInfinitive(verb: Word, { use }: ClauseRequest, link: string | undefined): void {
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

/** Commas, and the place of a participle that has nothing with it: *the deleted files*. */
export function punctuate(verb: Word, request: ClauseRequest): void {
  const { use, mood } = request;
  const isWhole = verb.base !== 'conj';
  if (!request.restrictive && isWhole) setOff(verb);
  else if (mood === 'participle' && verb.base === 'acl' && verb.dependents.every(isLight)) verb.rel = 'amod';
  else if (use === 'adverbial' && isWhole && verb.place !== 'front') {
    if ((mood === 'participle' && !request.unmarked) || SET_OFF.has(request.conjunction ?? ''))
      addComma(verb, 'before');
  }
  for (const word of verb.dependents) {
    // *Because it failed,* we left. *However,* we left. Yesterday we left.
    const needsComma = word.place === 'front' ? word.base === 'advcl' || word.Class === 'sentence' : false;
    if (needsComma || (word.Class === 'linking' && !NO_PAUSE.has(word.lemma))) addComma(word, 'after');
  }
}

const NO_PAUSE = wordSet('perhaps maybe please');

function isLight(word: Word): boolean {
  return word.silent || (word.base === 'advmod' && word.Class === 'degree');
}
