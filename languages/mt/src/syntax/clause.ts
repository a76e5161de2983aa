import { type ClauseRequest, cleave, type SyntaxContext, type SyntaxRules, type Word } from '@kelma/core/plugin';
import { referenceOf } from '../agreement/reference.ts';
import { copula } from './copula.ts';
import { addPrepositionToEach, isBarePronoun } from './function-words.ts';
import { command } from './imperative.ts';
import { negate } from './negation.ts';
import { objects } from './objects.ts';
import { resume, resumeDependents } from './pronouns.ts';
import { addTag, ask } from './questions.ts';
import { reflexive } from './reflexive.ts';
import { relativise } from './relatives.ts';
import { dropSubject, existential, passive, splitVerb } from './roles.ts';
import { markSubjectless, punctuate, subordinate } from './subordination.ts';
import { elideAuxiliaries, verbChain } from './verb-chain.ts';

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
  command,
  copula,
  negate,
  ask,
  relativise,
  'drop the subject': dropSubject,
  'elide the auxiliaries': elideAuxiliaries,
  'mark a clause without a subject': markSubjectless,
  tag: addTag,
  subordinate,
  punctuate,
  // Last, since the verb takes on the markup of its suffixes.
  objects,
};
