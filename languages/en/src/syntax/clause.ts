import type { ClauseRequest, SyntaxRules, Word } from '@kelma/core/plugin';
import type { EnglishOptions } from '../options.ts';
import { placeAdverbials } from './adverbials.ts';
import { cleft } from './clefts.ts';
import { invertAfterNegative, negativeWords } from './negation.ts';
import { settleMood } from './non-finite.ts';
import { indirectObject } from './objects.ts';
import { punctuate } from './punctuation.ts';
import { addTag, ask } from './questions.ts';
import { reflexive } from './reflexives.ts';
import { relativise } from './relatives.ts';
import { existential, passive, settleSubject } from './roles.ts';
import { fitPreposition, subordinate } from './subordination.ts';
import { settleTense } from './tenses.ts';
import { elideAuxiliaries, verbChain } from './verb-chain.ts';
import { readLemma } from './verb-lemmas.ts';

/** What the word above a clause, or the word that links them, asks of its verb. */
function settleTenseAndMood(verb: Word, request: ClauseRequest): void {
  fitPreposition(verb, request);
  settleTense(verb, request);
  settleMood(verb, request);
}

export function clauseRules(options: EnglishOptions): SyntaxRules<ClauseRequest> {
  return {
    cleft,
    'read the lemma': readLemma,
    existential,
    reflexive,
    'indirect object': indirectObject,
    passive,
    'place the adverbials': placeAdverbials,
    'settle the tense and mood': settleTenseAndMood,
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
