import type { ClauseRequest, SyntaxRules, Word } from '@kelma/core/plugin';
import { forEachVerb } from '@kelma/romance';
import type { FrenchOptions } from '../options.ts';
import { climbToCausative, placeCliticsOfOrder, replaceGoverned } from './clitics.ts';
import { introduceDates } from './dates.ts';
import { deUnderNegation, negateParticiple } from './negation.ts';
import { askInFrench } from './questions.ts';

// *Peut-être qu'*il viendra.
function queAfterAdverb(verb: Word, { use, mood, question }: ClauseRequest): void {
  const adverb = verb.find('advmod');
  if (adverb?.place !== 'front' || (adverb.lemma !== 'peut-être' && adverb.lemma !== 'sans doute')) return;
  if (use !== 'main' || mood || question) return;
  adverb.find('punct')?.detach();
  verb.add('que', 'SCONJ', 'mark').Class = 'asking';
}

/** The rules that follow the shared ones, when a clause has its auxiliaries. */
export const clauseRules = (options: FrenchOptions): SyntaxRules<ClauseRequest> => ({
  'y and en for a governed thing': forEachVerb(replaceGoverned),
  'clitics climb to faire': forEachVerb(climbToCausative),
  'introduce dates': forEachVerb(introduceDates),
  'de under negation': deUnderNegation,
  'clitics of an order': placeCliticsOfOrder,
  'non before a participle': negateParticiple,
  'peut-être que': queAfterAdverb,
  'est-ce que or inversion': askInFrench(options),
});
