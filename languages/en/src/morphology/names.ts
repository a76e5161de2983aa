import type { Word } from '@kelma/core/plugin';
import { pluralOf } from './nouns.ts';
import { regularPlural } from './regular.ts';

/** *The Kennedys*, but *the Netherlands*. Treebanks also call the common nouns in a title names: *Industries*. */
export function inflectName(name: Word): string {
  const { lemma } = name;
  if (name.Number !== 'Plur' || /[^s]s$/i.test(lemma)) return lemma;
  if (name.source && !lemma.endsWith('man')) return pluralOf(lemma);
  return lemma.endsWith('y') ? `${lemma}s` : regularPlural(lemma);
}
