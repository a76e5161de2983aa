import { capitalised, memoise, type Word } from '@kelma/core/plugin';
import { PLURALS } from '../lexicon/inflections.generated.ts';
import { nounFacts, splitCompound } from '../lexicon/nouns.ts';
import { pluralIn } from './classes.ts';
import { regularPlural } from './regular.ts';

const pluralOf = memoise((lemma) => {
  const { isPlural, countability } = nounFacts(lemma);
  if (isPlural || countability === 'uncountable') return lemma;
  const [before, head, after] = splitCompound(lemma);
  const lower = head.toLowerCase();
  if (head === lower) return before + pluralIn(PLURALS, head) + after;
  return before + (head === capitalised(lower) ? capitalised(pluralIn(PLURALS, lower)) : regularPlural(head)) + after;
});

export function inflectNoun(noun: Word, lemma: string): string {
  return noun.Number === 'Plur' ? pluralOf(lemma) : lemma;
}

/** *The Kennedys*, but *the Netherlands*. Treebanks also call the common nouns in a title names: *Industries*. */
export function inflectName(name: Word): string {
  const { lemma } = name;
  if (name.Number !== 'Plur' || /[^s]s$/i.test(lemma)) return lemma;
  if (name.source && !lemma.endsWith('man')) return pluralOf(lemma);
  return lemma.endsWith('y') ? `${lemma}s` : regularPlural(lemma);
}
