import {
  type ClauseRequest,
  cleave,
  ownSubject,
  type SyntaxContext,
  type SyntaxRules,
  type Word,
} from '@kelma/core/plugin';
import { referenceOf } from '../agreement/reference.ts';
import { copula } from './copula.ts';
import { addPrepositionToEach, isBarePronoun } from './function-words.ts';
import { negate } from './negation.ts';
import { resume, resumeDependents } from './pronouns.ts';
import { addTag, ask } from './questions.ts';
import { dropSubject, existential, objects, passive, reflexive, splitVerb } from './roles.ts';
import { markSubjectless, punctuate, subordinate } from './subordination.ts';
import { verbChain } from './verb-chain.ts';

// *Kienet* Marija *li* kitbet; *kien lil* Marija *li* kiteb; *jien li* nikteb.
function cleft(verb: Word, request: ClauseRequest, context: SyntaxContext): void {
  const role = request.cleft;
  const parts = role && !request.existential ? cleave(verb, request, 'kien') : undefined;
  request.cleft = undefined;
  if (!parts) return;
  const { copula, focus } = parts;
  const gap = request.gap as Word;
  resume(gap, true);
  parts.request.tense = request.tense === 'past' ? 'past' : 'present';
  const isAgent = request.passive && role === 'subject';
  const isPersonObject = role === 'object' && !request.passive && (focus.Kind === 'person' || isBarePronoun(focus));
  if (role === 'indirectObject' || isAgent || isPersonObject) {
    addPrepositionToEach(focus, isAgent ? 'minn' : 'lil');
    gap.silent = true;
  } else copula.assign(referenceOf(focus));
  context.develop(copula);
  // A pronoun or a question word is focus enough.
  if (copula.lemma === 'hu' && (isBarePronoun(focus) || focus.lemma === 'min')) copula.Class = 'absent';
  // Kien il-ktieb li qara *t-tifel*.
  const subject = ownSubject(verb);
  if (subject && role === 'object' && !request.passive) subject.place = 'after';
}

function resumeGaps(verb: Word, { gap }: ClauseRequest): void {
  resumeDependents(verb);
  if (gap) resume(gap);
}

export const clauseRules: SyntaxRules<ClauseRequest> = {
  'resume a gap': resumeGaps,
  cleft,
  'split a verb of several words': splitVerb,
  existential,
  reflexive,
  passive,
  'verb chain': verbChain,
  copula,
  negate,
  ask,
  'drop the subject': dropSubject,
  'mark a clause without a subject': markSubjectless,
  tag: addTag,
  subordinate,
  punctuate,
  // Last, since the verb takes on the markup of its suffixes.
  objects,
};
