import type { Syntax } from '@kelma/core/plugin';
import { BRIDGE_VERBS } from '../lexicon/verbs.ts';
import { clauseRules } from './clause.ts';
import { compare } from './comparison.ts';
import { coordinationRules } from './coordination.ts';
import { numberFor } from './counting.ts';
import { nounRules } from './noun-phrase.ts';
import { govern } from './prepositions.ts';
import { choosePronoun } from './pronouns.ts';
import { chooseQuestionWord } from './questions.ts';

export const syntax: Syntax = {
  clause: clauseRules,
  noun: nounRules,
  pronoun: { 'choose the pronoun': choosePronoun },
  wh: { 'choose the question word': chooseQuestionWord },
  degree: { compare },
  preposition: { govern },
  coordination: coordinationRules,
  numberFor,
  bridgeVerbs: BRIDGE_VERBS,
};
