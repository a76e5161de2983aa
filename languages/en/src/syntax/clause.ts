import { type ClauseRequest, cleave, type SyntaxContext, type SyntaxRules, type Word } from '@kelma/core/plugin';
import type { EnglishOptions } from '../options.ts';
import { invertAfterNegative, negativeWords } from './negation.ts';
import { ask, relativise } from './questions.ts';
import { existential, indirectObject, passive, phrasalVerb, reflexive, shiftObject, subject } from './roles.ts';
import { punctuate, settleMood, subordinate } from './subordination.ts';
import { addTag } from './tag.ts';
import { elideAuxiliaries, verbChain } from './verb-chain.ts';

// *It was* Mary *who* signed.
function cleft(verb: Word, request: ClauseRequest, context: SyntaxContext): void {
  const parts = request.cleft && !request.existential ? cleave(verb, request, 'be') : undefined;
  if (!parts) return;
  parts.request.tense = request.tense === 'past' ? 'past' : 'present';
  if (request.cleft === (request.passive ? 'object' : 'subject')) parts.focus.Case ??= 'Nom';
  context.develop(parts.copula);
}

export function clauseRules({ contractions = false }: EnglishOptions): SyntaxRules<ClauseRequest> {
  return {
    cleft,
    'split a phrasal verb': phrasalVerb,
    existential,
    reflexive,
    'indirect object': indirectObject,
    passive,
    'shift the object': shiftObject,
    'settle the mood': settleMood,
    subject,
    'negative words': negativeWords,
    'invert after a negative': invertAfterNegative,
    relativise,
    ask,
    'verb chain': (verb, request) => verbChain(verb, request, contractions),
    tag: addTag,
    'elide the auxiliaries': elideAuxiliaries,
    subordinate,
    punctuate,
  };
}
