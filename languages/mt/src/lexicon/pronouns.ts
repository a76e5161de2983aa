// Model-labelled. Each list of seven is in the order of `PERSONS`.

import { wordList } from '@kelma/core/plugin';
import { PERSONS, type Person, personIndex } from '../morphology/persons.ts';

const PERSONAL = wordList('jien int hu hi aħna intom huma');
const LONG_PERSONAL = wordList('jiena inti huwa hija aħna intom huma');
const NEGATIVE = wordList("m'iniex m'intix mhux mhix m'aħniex m'intomx mhumiex");
/** Beside another negative word: *ħadd mhu marid*. */
const NEGATIVE_WITHOUT_X = wordList("m'jien m'int mhu mhi m'aħna m'intom mhuma");
const SELF = wordList('nnifsi nnifsek nnifsu nnifisha nfusna nfuskom nfushom');

/** The person of each personal pronoun. */
export const PERSONAL_PRONOUNS: ReadonlyMap<string, Person> = new Map(
  [...PERSONAL, ...LONG_PERSONAL].map((pronoun, i) => [pronoun, PERSONS[i % PERSONS.length] as Person]),
);

export function personalPronoun(person: Person): string {
  return PERSONAL[personIndex(person)] as string;
}

export function negativePronoun(person: Person, hasX: boolean): string {
  return (hasX ? NEGATIVE : NEGATIVE_WITHOUT_X)[personIndex(person)] as string;
}

/** The second word of *lilu nnifsu*. */
export function selfPronoun(person: Person): string {
  return SELF[personIndex(person)] as string;
}

/** Masculine, feminine and plural. */
export const DETERMINERS: ReadonlyMap<string, readonly string[]> = new Map(
  ['dan din dawn', 'dak dik dawk', 'kollu kollha kollha', 'ċertu ċerta ċerti', 'wieħed waħda uħud']
    .map(wordList)
    .map((forms) => [forms[0] as string, forms]),
);
