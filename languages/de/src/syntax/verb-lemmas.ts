import type { ClauseRequest, SyntaxContext, Word } from '@kelma/core/plugin';
import { governedCase } from '../lexicon/prepositions.ts';
import { makePrepositional } from './objects.ts';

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

// *Sich freuen auf*, *Rad fahren*, *zur Verfügung stellen*.
export function splitVerb(verb: Word, request: ClauseRequest, context: SyntaxContext): void {
  if (!verb.lemma.includes(' ')) return;
  const parts = partsOfVerb(verb.lemma);
  const object = verb.find('obj');
  verb.lemma = parts.verb;
  context.lookUp(verb);
  request.reflexive ||= parts.isReflexive;
  if (parts.before)
    verb.add(parts.before, /^\p{Lu}\S*$/u.test(parts.before) ? 'NOUN' : 'ADV', 'compound:lvc').form = parts.before;
  if (parts.preposition && object) makePrepositional(object, parts.preposition);
}
