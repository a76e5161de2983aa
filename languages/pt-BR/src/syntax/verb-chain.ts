import { wordSet } from '@kelma/core/plugin';
import type { VerbDifferences } from '@kelma/romance';
import {
  BRIDGE_VERBS,
  INFINITIVE_PREPOSITIONS,
  OBJECT_PREPOSITIONS,
  PRONOMINAL,
  RECIPIENT_PREPOSITIONS,
} from '../lexicon/verbs.ts';
import { tenses } from './tenses.ts';

export const verbs: VerbDifferences = {
  tenses,
  copulas: ['ser', 'estar'],
  perfectAuxiliary: () => 'ter',
  passiveAuxiliary: 'ser',
  progressive: { verb: 'estar' },
  existential: { verb: 'haver', impersonal: wordSet('ter fazer') },
  objectPrepositions: OBJECT_PREPOSITIONS,
  recipientPrepositions: RECIPIENT_PREPOSITIONS,
  infinitivePrepositions: INFINITIVE_PREPOSITIONS,
  gerundAfter: wordSet('acabar andar continuar estar ficar ir seguir vir viver ver ouvir encontrar'),
  linking: wordSet('ficar parecer permanecer'),
  pronominal: PRONOMINAL,
  bridges: BRIDGE_VERBS,
};
