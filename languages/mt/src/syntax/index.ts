import { type CoordinationRequest, conjunctsOf, joinWith, type Syntax, type Word } from '@kelma/core/plugin';
import { BRIDGE_VERBS } from '../lexicon/verbs.ts';
import { clauseRules } from './clause.ts';
import { compare } from './comparison.ts';
import { splitFixed } from './function-words.ts';
import { nounRules } from './noun-phrase.ts';
import { numberFor } from './number.ts';
import { govern } from './prepositions.ts';
import { choosePronoun, chooseQuestionWord, resume } from './pronouns.ts';

function finishConjuncts(conjunction: Word, request: CoordinationRequest): void {
  for (const conjunct of conjunctsOf(conjunction, request)) {
    resume(conjunct);
    for (const word of conjunct.all('cc')) splitFixed(word);
  }
}

export const syntax: Syntax = {
  clause: clauseRules,
  noun: nounRules,
  pronoun: { 'choose the pronoun': choosePronoun },
  wh: { 'choose the question word': chooseQuestionWord },
  degree: { compare },
  preposition: { govern },
  coordination: {
    join: joinWith({ and: 'u', or: 'jew', but: 'imma', nor: ['la', 'u lanqas'] }),
    'finish the conjuncts': finishConjuncts,
  },
  numberFor,
  bridgeVerbs: BRIDGE_VERBS,
};
