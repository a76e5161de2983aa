import type { Features, ParadigmShape, Upos } from '@kelma/core/plugin';
import { adjectiveClass } from '../lexicon/adjectives.ts';
import { PERSONAL_PRONOUNS } from '../lexicon/pronouns.ts';

const DEGREES: Features[] = [{ Degree: 'Pos' }, { Degree: 'Cmp' }, { Degree: 'Sup' }];

const finite = (Tense: string): Features[] => [
  { VerbForm: 'Fin', Tense, Person: '1', Number: 'Sing' },
  { VerbForm: 'Fin', Tense, Person: '3', Number: 'Sing' },
  { VerbForm: 'Fin', Tense, Number: 'Plur' },
];

const CELLS: Partial<Record<Upos, Features[]>> = {
  NOUN: [{ Number: 'Sing' }, { Number: 'Plur' }],
  VERB: [
    { VerbForm: 'Inf' },
    ...finite('Pres'),
    ...finite('Past'),
    { VerbForm: 'Part', Tense: 'Pres' },
    { VerbForm: 'Part', Tense: 'Past' },
  ],
  ADJ: DEGREES,
  ADV: DEGREES,
  PRON: [{ Case: 'Nom' }, { Case: 'Acc' }, { Poss: 'Yes' }, { Reflex: 'Yes' }],
};

/** The lexicon has no list of regular words, and nearly any English noun can be a verb. */
function likelyTags(lemma: string): Upos[] {
  if (PERSONAL_PRONOUNS.has(lemma)) return ['PRON'];
  if (lemma === 'be') return ['VERB'];
  if (/^[a-z]/.test(lemma) && (adjectiveClass(lemma) || /..(?:ous|ful|less|[ai]ble)$/.test(lemma))) return ['ADJ'];
  return ['NOUN', 'VERB'];
}

export function paradigms(lemma: string, only?: Upos): ParadigmShape[] {
  return (only ? [only] : likelyTags(lemma)).map((upos) => ({ upos, cells: CELLS[upos] ?? [{}] }));
}
