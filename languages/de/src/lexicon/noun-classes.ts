import { changeEnding, matchEnding } from '@kelma/core/plugin';
import { umlaut } from '../morphology/umlaut.ts';

// A noun has one reading for each gender, with semicolons between: `M,s,n;F,,n` for *der See* and *die See*.
// A reading is a gender (`P` for a noun with no singular), the ending of the genitive, and the change in the plural.

/** Leads a plural that has umlaut. */
export const UMLAUT = '¨';
/** The plural of a noun that is not counted. */
export const NO_PLURAL = '-';
/** The genitive of a noun that declines as an adjective: *ein Beamter*, *der Beamte*. */
export const ADJECTIVAL = '~';

/** What the lexicon compiler learns. All keys are in lower case. */
export interface NounTables {
  /** Nouns and their readings. One whose key is not marked as a whole word also ends compounds. */
  readonly nouns: string;
  readonly genderEndings: string;
  /** Genitive and plural by the ending with the gender's letter after it: `ungF`. */
  readonly classEndings: string;
}

export interface Reading {
  readonly gender: string;
  readonly genitive: string;
  readonly plural: string;
}

export interface NounEntry {
  /** The usual one first. */
  readonly readings: readonly Reading[];
  /** The noun or its last part is listed, or its suffix leaves no doubt. */
  readonly isSure: boolean;
}

const SURE_SUFFIX =
  /(?<=[aeiouyäöü].*)(?:ung|heit|keit|schaft|[st]ion|tät|ismus|ling|lein|[^aeiouäöüs]chen|erei|(?:er|ist|ent|ant|or|eur)in|logie|[ae]nz)$/;

/** *Cloudspeicherkonto* goes like *Konto*, but *Verschwendung* not like *Dung*. */
function lastPart(nouns: string, noun: string, suffix: string): string | undefined {
  const match = matchEnding(nouns, noun);
  if (!match || match.ending === noun) return match?.value;
  const part = noun.length - match.ending.length >= 2 ? match : matchEnding(nouns, `-${noun.slice(2)}`);
  return part && part.ending.length > suffix.length + 1 ? part.value : undefined;
}

function wholeNoun(nouns: string, noun: string): string | undefined {
  const match = matchEnding(nouns, noun);
  return match?.ending === noun ? match.value : undefined;
}

/** *Rat* ends *Quadrat* by chance, but not *Klimarat* or *Regierungsrat*, which start with a noun too. */
function afterKnownNoun(nouns: string, noun: string): string | undefined {
  for (let end = Math.max(4, noun.length - 6); end <= noun.length - 2; end++) {
    const listed = wholeNoun(nouns, noun.slice(end));
    if (listed === undefined) continue;
    const start = noun.slice(0, end);
    const stems = noun.length - end < 3 ? [] : [start, start.replace(/[sn]$/, ''), start.replace(/e[snr]$/, '')];
    if (
      /(?:ung|heit|keit|schaft|ion|tät)s$/.test(start) ||
      stems.some((stem) => stem.length > 3 && wholeNoun(nouns, stem))
    )
      return listed;
  }
  return undefined;
}

/** The genitive and plural that a noun's ending suggests for a gender. */
export function guessReading({ classEndings }: NounTables, noun: string, gender: string): Reading {
  const [genitive = '', plural = ''] = (matchEnding(classEndings, noun + gender)?.value ?? '').split(',');
  return { gender, genitive, plural };
}

/** Looks up a noun in lower case: as a whole, then by its last part, then by its ending. */
export function findNoun(tables: NounTables, noun: string): NounEntry {
  const suffix = SURE_SUFFIX.exec(noun.slice(-20))?.[0] ?? '';
  const listed = lastPart(tables.nouns, noun, suffix) ?? (suffix ? undefined : afterKnownNoun(tables.nouns, noun));
  if (listed === undefined) {
    const gender = matchEnding(tables.genderEndings, noun)?.value ?? 'M';
    return { readings: [guessReading(tables, noun, gender)], isSure: suffix !== '' };
  }
  const readings = listed.split(';').map((reading) => {
    const [gender = '', genitive = '', plural = ''] = reading.split(',');
    return { gender, genitive, plural };
  });
  return { readings, isSure: true };
}

export function pluralByCode(noun: string, code: string): string {
  return code.startsWith(UMLAUT) ? changeEnding(umlaut(noun), code.slice(1)) : changeEnding(noun, code);
}
