import { wordList } from '@kelma/core/plugin';
import type { Spellings } from '@kelma/rank';

const elided = wordList('le de je me te se ne ce que jusque lorsque puisque quoique').map((word) => [
  `${word.slice(0, -1)}'`,
  word,
]);

/** The n-grams count words as they are before elision and contraction. *L'* hides the gender, so *la* is *le* too. */
export const spellings: Spellings = {
  ...Object.fromEntries(elided),
  "s'il": 'si il',
  "s'ils": 'si ils',
  la: 'le',
  du: 'de le',
  au: 'à le',
  aux: 'à les',
  // The article is spelt like the contraction.
  des: 'de les',
  cet: 'ce',
  bel: 'beau',
  nouvel: 'nouveau',
  vieil: 'vieux',
  ma: 'mon',
  ta: 'ton',
  sa: 'son',
};
