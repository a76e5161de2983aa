import { type Word, wordSet } from '@kelma/core/plugin';
import { clauseOf, type VerbDifferences } from '@kelma/romance';
import {
  BRIDGE_VERBS,
  DATIVE_VERBS,
  INFINITIVE_PREPOSITIONS,
  OBJECT_PREPOSITIONS,
  PRONOMINAL,
  WITH_EITHER,
  WITH_ETRE,
} from '../lexicon/verbs.ts';
import { tenses } from './tenses.ts';

/** Elle *est* partie, elle s'*est* lavée; elle *a* sorti le chien, elle *a* été vue. */
function perfectAuxiliary(verb: Word): string {
  if (verb !== clauseOf(verb)) return 'avoir';
  if (verb.dependents.some(({ Reflex }) => Reflex === 'Yes')) return 'être';
  return (
    verb.getRare('Aux') ??
    (WITH_ETRE.has(verb.lemma) || (WITH_EITHER.has(verb.lemma) && !verb.find('obj')) ? 'être' : 'avoir')
  );
}

export const verbs: VerbDifferences = {
  tenses,
  copulas: ['être'],
  perfectAuxiliary,
  passiveAuxiliary: 'être',
  progressive: { verb: 'être', link: 'en train de' },
  existential: { verb: 'avoir', clitic: 'y' },
  objectPrepositions: OBJECT_PREPOSITIONS,
  infinitivePrepositions: INFINITIVE_PREPOSITIONS,
  linking: wordSet('demeurer devenir paraître redevenir sembler'),
  cliticsInLemmas: wordSet('en y'),
  impersonalModals: wordSet('falloir'),
  pronominal: PRONOMINAL,
  dativeReflexive: DATIVE_VERBS,
  bridges: BRIDGE_VERBS,
};
