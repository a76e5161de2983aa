import { isVerb, type Word } from '@kelma/core/plugin';
import { isClitic } from '../lexicon/pronouns.ts';

const MAX_CLITICS = 4;

/**
 * The verb that a pronoun directly follows and belongs to, past other clitics: *donne*-la-lui, *a*-t-il dit.
 * It goes by where the words stand, since UD input may keep its own order or get the model's.
 */
export function verbBefore(pronoun: Word): Word | undefined {
  let verb = pronoun.previous;
  for (let i = 1; i < MAX_CLITICS && verb && verb.head === pronoun.head && isClitic(verb); i++) verb = verb.previous;
  if (!verb || !isVerb(verb) || verb.canned) return undefined;
  const isOwnAuxiliary = verb.head === pronoun.head && (verb.base === 'aux' || verb.base === 'cop');
  return verb === pronoun.head || isOwnAuxiliary ? verb : undefined;
}
