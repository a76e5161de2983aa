import type { ClauseRequest, SyntaxRules } from '@kelma/core/plugin';
import type { EnglishOptions } from '../options.ts';
import { cleft } from './clefts.ts';
import { invertAfterNegative, negativeWords } from './negation.ts';
import { settleMood } from './non-finite.ts';
import { punctuate } from './punctuation.ts';
import { addTag, ask } from './questions.ts';
import { reflexive } from './reflexives.ts';
import { relativise } from './relatives.ts';
import { existential, indirectObject, passive, settleSubject, shiftObject } from './roles.ts';
import { subordinate } from './subordination.ts';
import { elideAuxiliaries, verbChain } from './verb-chain.ts';
import { splitVerb } from './verb-lemmas.ts';

export function clauseRules(options: EnglishOptions): SyntaxRules<ClauseRequest> {
  return {
    cleft,
    'split a phrasal verb': splitVerb,
    existential,
    reflexive,
    'indirect object': indirectObject,
    passive,
    'shift the object': shiftObject,
    'settle the mood': settleMood,
    subject: settleSubject,
    'negative words': negativeWords,
    'invert after a negative': invertAfterNegative,
    relativise,
    ask,
    'verb chain': verbChain(options),
    tag: addTag,
    'elide the auxiliaries': elideAuxiliaries,
    subordinate,
    punctuate,
  };
}
