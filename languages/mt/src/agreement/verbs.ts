import type { AgreementRule, Pattern } from '@kelma/core/plugin';
import { HE, INDIRECT_OBJECT, OBJECT, suffixFeatures } from '../morphology/persons.ts';
import { describedFeatures, doerOf, referenceOf, subjectFeatures } from './reference.ts';
import { uninflected } from './uninflected.ts';

const verb: Pattern = { upos: ['VERB', 'AUX'], ...uninflected };

export const verbRules: readonly AgreementRule[] = [
  {
    // *Irnexxielha* tidħol; *jiddispjaċina*.
    name: 'an impersonal verb takes a suffix from its subject',
    word: { upos: 'VERB', Class: ['subject as recipient', 'subject as object'] },
    gets: (word) => ({
      ...HE,
      ...suffixFeatures(word.Class === 'subject as object' ? OBJECT : INDIRECT_OBJECT, subjectFeatures(word)),
    }),
  },
  {
    // L-ittra ġiet *miktuba*; il-kotba *miktubin* minnu.
    name: 'a participle takes Number and Gender from what it describes',
    word: { ...verb, VerbForm: 'Part' },
    gets: describedFeatures,
  },
  {
    // It-tifla *kitbet*; it-tfal *iridu jiktbu*.
    name: 'a verb takes Person, Number and Gender from its subject',
    word: {
      ...verb,
      where: ({ form, VerbForm, Class, Mood }) =>
        form === '' && VerbForm !== 'Part' && Class !== 'invariable' && Mood !== 'Imp',
    },
    gets: (word) => (word.Person !== undefined && word.Number === 'Plur' ? undefined : subjectFeatures(word)),
  },
  {
    // *Ikteb*, *iktbu*.
    name: 'an imperative takes Number from its subject',
    word: { ...verb, Mood: 'Imp' },
    gets: (word) => ({ Person: '2', Number: referenceOf(doerOf(word)).Number }),
  },
];
