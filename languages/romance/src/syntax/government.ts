import type { Word } from '@kelma/core/plugin';
import type { SyntaxDifferences } from './differences.ts';
import { type ListedParts, listedName, type VerbParts } from './verb-lemmas.ts';

/** *S'attendre à*, though *attendre* has none; but *s'arrêter de*, as *arrêter de*. */
function listedIn(
  table: ReadonlyMap<string, string> | undefined,
  parts: ListedParts,
  language: SyntaxDifferences,
): string | undefined {
  const own = table?.get(listedName(parts, language));
  return own ?? (parts.isReflexive ? listedIn(table, { ...parts, isReflexive: false }, language) : undefined);
}

/** The preposition before a verb's object: the user's `Object`, or the language's own. */
export function beforeObject(verb: Word, isReflexive: boolean, language: SyntaxDifferences): string | undefined {
  const given = verb.getRare('Object');
  if (given) return given === 'No' ? undefined : given;
  const rest = verb.find('compound')?.lemma ?? '';
  return listedIn(language.verbs.objectPrepositions, { verb: verb.lemma, rest, isReflexive }, language);
}

/** The preposition before the infinitive that a word takes: its lemma's, the user's `Infinitive`, or the language's own. */
export function beforeInfinitive(word: Word, parts: VerbParts, language: SyntaxDifferences): string | undefined {
  const given = parts.preposition ?? word.getRare('Infinitive');
  if (given) return given === 'No' ? undefined : given;
  return listedIn(language.verbs.infinitivePrepositions, parts, language);
}
