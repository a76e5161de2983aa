import { type ClauseRequest, type SyntaxRules, when } from '@kelma/core/plugin';
import { joinTimes, placeAdverbials, putLast, shiftObject } from './adverbials.ts';
import { cleft } from './clefts.ts';
import { shareAuxiliary } from './coordination.ts';
import { introduceDates } from './dates.ts';
import { elideVerbs } from './ellipsis.ts';
import { fillFirstPosition } from './first-position.ts';
import { linkInfinitive } from './infinitives.ts';
import { negate } from './negation.ts';
import { nominalise } from './nominalisation.ts';
import { settleMood } from './non-finite.ts';
import { addReflexive, governObjects, settleObjects } from './objects.ts';
import { makeAttribute } from './participles.ts';
import { punctuate } from './punctuation.ts';
import { addTag, ask } from './questions.ts';
import { relativise } from './relatives.ts';
import { avoidPassive, passive, settleSubject, thereIs } from './roles.ts';
import { announce, chooseClauseType, subordinate } from './subordination.ts';
import { progressive } from './tenses.ts';
import { verbChain } from './verb-chain.ts';
import { splitVerb } from './verb-lemmas.ts';

export const clauseRules: SyntaxRules<ClauseRequest> = {
  cleft: when('cleft', cleft),
  'split a lemma of several words': splitVerb,
  'introduce dates': introduceDates,
  'place adverbials': placeAdverbials,
  'join an adverb to its time': when('advmod', joinTimes),
  'put the object last': shiftObject,
  existential: when('existential', thereIs),
  'avoid a passive that the verb lacks': when('passive', avoidPassive),
  'govern the objects': governObjects,
  'settle the objects’ relations': settleObjects,
  reflexive: addReflexive,
  passive: when('passive', passive),
  'put a role last': when('movement', putLast),
  'paraphrase a mood that German lacks here': when('mood', settleMood),
  'make an infinitive a noun': when('mood', nominalise),
  'make a participle an attribute': when('mood', makeAttribute),
  'announce the clause': when(['subordinate', 'cleft'], announce),
  'settle the subject': settleSubject,
  progressive,
  negate,
  'choose the place of the finite verb': chooseClauseType,
  relativise: when(['gap', 'cleft'], relativise),
  'front the question word': when('question', ask),
  'build the verb chain': verbChain,
  'link an infinitive': when('mood', linkInfinitive),
  subordinate: when(['subordinate', 'conjunction', 'cleft'], subordinate),
  'fill the first position': fillFirstPosition,
  'share an auxiliary': when(['conj', 'conjunct'], shareAuxiliary),
  'leave the verb unsaid': when('elision', elideVerbs),
  'add a tag': when('question', addTag),
  punctuate,
};
