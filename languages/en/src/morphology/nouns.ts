import { capitalised, memoise, type Word } from '@kelma/core/plugin';
import { PLURALS } from '../lexicon/inflections.generated.ts';
import { nounFacts, splitCompound } from '../lexicon/nouns.ts';
import { pluralIn } from './classes.ts';
import { regularPlural } from './regular.ts';

/** *20 percent*, *5 °C*, *40 km/h*, *10 USD*, *2 Chinese*. */
const INVARIANT =
  /^(?:per ?cent|°.?|[a-zA-Z]{1,4}\/[a-z]{1,3}|[kMG]?W|mAh|[kM]bps|dB|kcal|rpm|USD|EUR|GBP|CHF|JPY|CNY|CAD|AUD|INR|BRL|BTC|ETH|[A-Z][a-z]+[^e]ese)$/;

/** *Files*, *mothers-in-law*, *Children*; but *scissors* and *advice*. */
export const pluralOf: (lemma: string) => string = memoise((lemma) => {
  const { isPlural, countability } = nounFacts(lemma);
  if (isPlural || countability === 'uncountable' || INVARIANT.test(lemma)) return lemma;
  const [before, head, after] = splitCompound(lemma);
  const lower = head.toLowerCase();
  if (head === lower) return before + pluralIn(PLURALS, head) + after;
  return before + (head === capitalised(lower) ? capitalised(pluralIn(PLURALS, lower)) : regularPlural(head)) + after;
});

export function inflectNoun(noun: Word, lemma: string): string {
  return noun.Number === 'Plur' ? pluralOf(lemma) : lemma;
}
