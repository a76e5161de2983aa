import type { Word } from '@kelma/core/plugin';
import { genderCell } from '@kelma/romance';
import { SHORT_PARTICIPLES, SOLE_SHORT_PARTICIPLES } from '../lexicon/verbs.ts';

/** Tinha *aceitado*, but foi *aceito* and tinha sido *aceito*. */
function isPerfect(verb: Word): boolean {
  const clause = verb.base === 'conj' && !verb.find('aux') ? (verb.head ?? verb) : verb;
  return !clause.find('aux:pass') && clause.all('aux').some(({ lemma }) => lemma === 'ter' || lemma === 'haver');
}

/** The short participle of a verb that has two, where that is the one to use. */
export function shortParticiple(verb: Word): string | undefined {
  if (verb.VerbForm !== 'Part' || verb.Tense === 'Pres') return undefined;
  const short = SHORT_PARTICIPLES.get(verb.lemma);
  const form = short ? (isPerfect(verb) ? undefined : short) : SOLE_SHORT_PARTICIPLES.get(verb.lemma);
  if (!form) return undefined;
  const cell = genderCell(verb);
  return (cell % 2 ? form.replace(/o$/, 'a') : form) + (cell > 1 ? 's' : '');
}
