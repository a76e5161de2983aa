import type { Request, Syntax, SyntaxRule, SyntaxRules } from '@kelma/core/plugin';
import { compare } from './comparison.ts';
import { join } from './coordination.ts';
import type { Rule, SyntaxDifferences } from './differences.ts';
import { addTag, ask, relativise } from './fronting.ts';
import { impersonalModal } from './modals.ts';
import { settleMood } from './moods.ts';
import { negate } from './negation.ts';
import { nounRules } from './noun-phrase.ts';
import { objects, reflexive } from './objects.ts';
import { markPreposition, repeatPreposition } from './prepositions.ts';
import { choosePronoun, chooseQuestionWord } from './pronouns.ts';
import { existential, governObject, passive, predicate } from './roles.ts';
import { cleft, subject } from './subjects.ts';
import { punctuate, subordinate } from './subordination.ts';
import { shareAuxiliaries, verbChain } from './verb-chain.ts';
import { splitVerb } from './verb-lemmas.ts';

/** The syntax of a Romance language: the shared rules, told its differences, and then its own. */
export function romanceSyntax(language: SyntaxDifferences): Syntax {
  function told<Asked extends Request>(
    rules: Record<string, Rule<Asked>>,
    own?: SyntaxRules<Asked>,
  ): SyntaxRules<Asked> {
    const shared = Object.entries(rules).map(([name, rule]): [string, SyntaxRule<Asked>] => [
      name,
      (word, request, context) => rule(word, request, language, context),
    ]);
    // A language can't know the shared names, so a rule of the same name must not replace one.
    const added = Object.entries(own ?? {}).map(([name, rule]) => [name in rules ? `${name} (own)` : name, rule]);
    return Object.fromEntries([...shared, ...added]);
  }
  const { rules, nouns } = language;
  const isSingular = nouns.isSingular ?? ((quantity) => Math.abs(quantity) === 1);

  return {
    clause: told(
      {
        cleft,
        'impersonal modal': impersonalModal,
        'split the lemma': splitVerb,
        'settle the mood': settleMood,
        existential,
        'an object that is a predicate': predicate,
        'govern the object': governObject,
        passive,
        subject,
        reflexive,
        objects,
        relativise,
        ask,
        subordinate,
        negate,
        tag: addTag,
        punctuate,
        'verb chain': verbChain,
        'share the auxiliaries': shareAuxiliaries,
      },
      rules?.clause,
    ),
    noun: told(nounRules, rules?.noun),
    pronoun: told({ 'choose the pronoun': choosePronoun }, rules?.pronoun),
    wh: told({ 'choose the question word': chooseQuestionWord }, rules?.wh),
    degree: told({ compare }),
    coordination: told({ join }),
    preposition: told(
      { 'mark a negative preposition': markPreposition, 'repeat the preposition': repeatPreposition },
      rules?.preposition,
    ),
    numberFor: (quantity) => (isSingular(typeof quantity === 'number' ? quantity : quantity.max) ? 'Sing' : 'Plur'),
    bridgeVerbs: language.verbs.bridges,
  };
}
