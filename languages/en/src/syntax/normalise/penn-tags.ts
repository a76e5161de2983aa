import type { Features } from '@kelma/core/plugin';

/** What a Penn Treebank tag says, for input whose features say less. */
export const PENN_FEATURES: ReadonlyMap<string | undefined, Features> = new Map<string | undefined, Features>([
  ['NNS', { Number: 'Plur' }],
  ['NNPS', { Number: 'Plur' }],
  ['JJR', { Degree: 'Cmp' }],
  ['RBR', { Degree: 'Cmp' }],
  ['JJS', { Degree: 'Sup' }],
  ['RBS', { Degree: 'Sup' }],
  ['MD', { VerbForm: 'Fin' }],
  ['VB', { VerbForm: 'Inf' }],
  ['VBD', { VerbForm: 'Fin', Tense: 'Past' }],
  ['VBG', { VerbForm: 'Ger' }],
  ['VBN', { VerbForm: 'Part', Tense: 'Past' }],
  ['VBP', { VerbForm: 'Fin', Tense: 'Pres' }],
  ['VBZ', { VerbForm: 'Fin', Tense: 'Pres', Person: '3', Number: 'Sing' }],
]);
