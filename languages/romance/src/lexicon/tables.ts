import { changeEnding, matchEnding, packTable } from '@kelma/core/plugin';
import { endsInLetter } from './shapes.ts';

/** The change of ending that leaves a word as it is. */
export const UNCHANGED = '=';

/** The gender of a noun that has one form for both: *élève*, *estudante*. */
export const EITHER_GENDER = 'Either';

/**
 * What the lexicon compiler learns about nouns and adjectives, as tables for `matchEnding`.
 * A form is given as a change of ending: `1ux` for *cheval*.
 */
export interface NominalTables {
  /** `Masc`, `Fem` or `Either`, for listed nouns and for endings that leave no doubt. */
  readonly GENDERS: string;
  /** The likeliest gender of any other ending. */
  readonly LIKELY_GENDERS?: string;
  readonly NOUN_PLURALS: string;
  readonly NOUN_FEMININES: string;
  readonly ADJECTIVE_PLURALS: string;
  readonly ADJECTIVE_FEMININES: string;
}

/** A table written by hand: `endingTable({ a: 'Fem', '^día': 'Masc' })`. A `^` marks a whole word, and `''` any word. */
export function endingTable(entries: Readonly<Record<string, string>>): string {
  return packTable(Object.entries(entries));
}

/** The form that a table gives a word, by its ending. */
export function changed(table: string, word: string): string {
  const change = matchEnding(table, word.toLowerCase())?.value ?? UNCHANGED;
  const hasItsPlural = change === 's' && /[sx]$/.test(word);
  return change === UNCHANGED || hasItsPlural || !endsInLetter(word) ? word : changeEnding(word, change);
}

/** That form, if the table has this very word. */
export function listed(table: string, word: string): string | undefined {
  return matchEnding(table, word.toLowerCase())?.whole ? changed(table, word) : undefined;
}
