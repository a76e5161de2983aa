import { changeEnding } from '@kelma/core/plugin';
import {
  ADJECTIVAL,
  guessReading,
  NO_PLURAL,
  type NounTables,
  pluralByCode,
  type Reading,
} from '../lexicon/noun-classes.ts';

/** The forms of a noun in one gender, but for the dative plural. */
export interface Declension {
  readonly nominative: string;
  readonly accusative: string;
  readonly dative: string;
  readonly genitive: string;
  readonly plural: string;
  /** For a noun that takes an adjective's endings: *Beamt*. */
  readonly adjectivalStem: string | undefined;
}

/** *Den Studenten* and *dem Namen* have the *-n* of their genitive; *das Herz* has it only in the dative. */
export function decline(tables: NounTables, noun: string, { gender, genitive, plural }: Reading): Declension {
  const isAdjectival = genitive === ADJECTIVAL;
  const oblique = noun + (/^e?n(?=s?$)/.exec(genitive)?.[0] ?? '');
  const code = plural === NO_PLURAL ? guessReading(tables, noun.toLowerCase(), gender).plural : plural;
  return {
    nominative: noun,
    accusative: gender === 'N' ? noun : oblique,
    dative: oblique,
    genitive: isAdjectival ? noun : changeEnding(noun, genitive),
    plural: pluralByCode(noun, code),
    adjectivalStem: isAdjectival ? noun.replace(/e[rs]?$/, '') : undefined,
  };
}

/** *Den Kindern*, *den Tagen*; but *den Frauen*, *den Autos*, *den Praktika*. */
export function dativePlural(plural: string): string {
  return /(?:e|e[lr])$/.test(plural) && !plural.endsWith('ae') ? `${plural}n` : plural;
}
