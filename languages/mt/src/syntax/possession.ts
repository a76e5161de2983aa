import type { NounRequest, Word } from '@kelma/core/plugin';
import { DUALS, INALIENABLE, INALIENABLE_PLURALS } from '../lexicon/nouns.ts';
import { POSSESSOR } from '../morphology/persons.ts';
import { addPrepositionToEach } from './prepositions.ts';
import { isBarePronoun } from './pronouns.ts';
import { canSuffix, suffix } from './suffixes.ts';

function takesPossessorDirectly(noun: Word, { det, quantity }: NounRequest): boolean {
  if (noun.upos !== 'NOUN' || quantity !== undefined || (det !== undefined && det !== 'definite' && det !== 'all'))
    return false;
  if (noun.Class === 'inalienable') return true;
  return (noun.Number === 'Plur' ? INALIENABLE_PLURALS : INALIENABLE).has(noun.lemma) && !noun.dependents.some(leads);
}

/** It stands before the noun, and needs an article: *l-ewwel iben tiegħi*. */
const leads = ({ Class, Degree }: Word): boolean =>
  Class === 'ordinal' || Class === 'prenominal' || Class === 'superlative' || Degree === 'Sup';

/** In the construct, nothing comes between a noun and its possessor. */
function canFollow(noun: Word, possessor: Word): boolean {
  const isAlone = noun.Number === 'Sing' && !noun.find('amod') && !noun.find('compound');
  return isAlone && possessor.upos !== 'PRON' && !possessor.canned;
}

// *Ommi*, *omm it-tifel*; il-karozza *tiegħi*, il-karozza *tat-tifel*.
export function possess(noun: Word, request: NounRequest): void {
  const possessor = noun.find('nmod:poss');
  if (!possessor) return;
  const isDirect = takesPossessorDirectly(noun, request) && !possessor.find('case');
  if (isDirect && canSuffix(noun, possessor)) suffix(noun, possessor, POSSESSOR);
  else if (isDirect && canFollow(noun, possessor)) noun.Definite = 'Cons';
  else {
    if (isBarePronoun(possessor)) possessor.Poss = 'Yes';
    else addPrepositionToEach(possessor, "ta'");
    request.det ??= 'definite';
    return;
  }
  // Its possessor makes it definite.
  noun.Definite ??= 'Def';
  noun.Class = 'possessed';
  if (noun.Number === 'Plur' && DUALS.has(noun.lemma)) noun.Number = 'Dual';
}
