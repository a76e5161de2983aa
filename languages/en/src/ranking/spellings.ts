import { wordList } from '@kelma/core/plugin';
import type { Spellings } from '@kelma/rank';

const negated = wordList('do does did is are was were has have had could would should must need').map((verb) => [
  [`${verb}n't`, `${verb} not`],
  [`${verb}nt`, `${verb} not`],
]);

const withIs = wordList('it he she that there here what who where').map((word) => [`${word}'s`, `${word} is`]);

/** The n-grams count *an* as *a*, and contractions in full. */
export const spellings: Spellings = {
  ...Object.fromEntries([...negated.flat(), ...withIs]),
  an: 'a',
  cannot: 'can not',
  "can't": 'can not',
  "won't": 'will not',
  "n't": 'not',
  "i'm": 'I am',
  "let's": 'let us',
  re: 'are',
  ve: 'have',
  ll: 'will',
};
