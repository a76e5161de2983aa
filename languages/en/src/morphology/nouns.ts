import { capitalised, memoise, type Word } from '@kelma/core/plugin';
import { PLURALS } from '../lexicon/inflections.generated.ts';
import { nounFacts, splitCompound } from '../lexicon/nouns.ts';
import { pluralIn } from './classes.ts';
import { regularPlural } from './regular.ts';

/** *Files*, *mothers-in-law*, *Children*; but *scissors* and *advice*. */
export const pluralOf: (lemma: string) => string = memoise((lemma) => {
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
