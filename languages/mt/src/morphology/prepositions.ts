import { BEFORE_PRONOUN, IRREGULAR_WITH_PRONOUN } from '../lexicon/prepositions.ts';
import { withPossessor } from './suffixes.ts';

/** *Fuqha*, *miegħi*, *qrib tiegħu*. The person is a place in `PERSONS`. */
export function withPronoun(preposition: string, person: number): string {
  const start = preposition.lastIndexOf(' ') + 1;
  const last = preposition.slice(start);
  const stem = BEFORE_PRONOUN.get(last);
  const form = IRREGULAR_WITH_PRONOUN.get(last)?.[person] ?? (stem && withPossessor(stem, person));
  return form ? preposition.slice(0, start) + form : `${preposition} ${withPronoun("ta'", person)}`;
}
