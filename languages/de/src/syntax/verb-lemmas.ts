import type { ClauseRequest, SyntaxContext, Word } from '@kelma/core/plugin';
import { setOff, wordSet } from '@kelma/core/plugin';
import { governedCase, PRONOMINAL } from '../lexicon/prepositions.ts';
import { makePrepositional } from './objects.ts';
import { pronominalAdverb } from './pronouns.ts';

/** The words of a lemma such as *sich freuen auf* or *zur Verfügung stellen*. */
export function partsOfVerb(lemma: string): {
  isReflexive: boolean;
  before: string;
  verb: string;
  preposition?: string;
} {
  const words = lemma.split(' ');
  const isReflexive = words.length > 1 && words[0] === 'sich';
  const preposition = words.length > 1 && governedCase(words.at(-1) as string) ? words.pop() : undefined;
  const verb = words.pop() as string;
  return { isReflexive, before: words.slice(isReflexive ? 1 : 0).join(' '), verb, preposition };
}

const PLURAL_PARTS = wordSet('Sorgen Gedanken Schmerzen Hoffnungen Vorwürfe Fortschritte Schulden Ferien Notizen');

function addPart(verb: Word, words: string, context: SyntaxContext): void {
  const isNoun = /^\p{Lu}\S*$/u.test(words);
  const part = verb.add(words, isNoun ? 'NOUN' : 'ADV', 'compound:lvc');
  part.form = words;
  if (!isNoun) return;
  // For the *kein* that it may get.
  part.assign({ Case: 'Acc', Number: PLURAL_PARTS.has(words) ? 'Plur' : 'Sing' });
  context.lookUp(part);
}

// Rechnet *damit*, dass sie kommt; freut sich *darauf*, zu schlafen.
function announceClause(verb: Word, preposition: string): void {
  const clause = verb.find('ccomp') ?? verb.find('xcomp');
  if (clause?.Clause === undefined || !PRONOMINAL.has(preposition) || verb.find('obl:arg')?.upos === 'ADV') return;
  verb.add(pronominalAdverb('da', preposition), 'ADV', 'obl:arg');
  if (!clause.find('punct')) setOff(clause);
}

// *Sich freuen auf*, *Rad fahren*, *zur Verfügung stellen*.
export function splitVerb(verb: Word, request: ClauseRequest, context: SyntaxContext): void {
  if (!verb.lemma.includes(' ')) return;
  const parts = partsOfVerb(verb.lemma);
  const object = verb.find('obj');
  verb.lemma = parts.verb;
  context.lookUp(verb);
  request.reflexive ||= parts.isReflexive;
  if (parts.before) addPart(verb, parts.before, context);
  if (parts.preposition && object) makePrepositional(object, parts.preposition);
  else if (parts.preposition) announceClause(verb, parts.preposition);
}
