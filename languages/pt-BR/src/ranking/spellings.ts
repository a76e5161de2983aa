import { wordList } from '@kelma/core/plugin';
import type { Spellings } from '@kelma/rank';

const ARTICLES = wordList('o a os as');
const OTHERS = wordList(`um uma uns umas ele ela eles elas este esta estes estas esse essa esses essas aquele aquela
  aqueles aquelas isto isso aquilo`);

const joined = (start: string, preposition: string, words: readonly string[]): string[][] =>
  words.map((word) => [start + word, `${preposition} ${word}`]);

/** The n-grams count a preposition apart from the article or pronoun that it contracts with. */
export const spellings: Spellings = {
  ...Object.fromEntries([
    ...joined('d', 'de', [...ARTICLES, ...OTHERS, 'aqui', 'aí', 'ali']),
    ...joined('n', 'em', [...ARTICLES, ...OTHERS]),
    ...joined('pel', 'por', ARTICLES),
  ]),
  ao: 'a o',
  aos: 'a os',
  à: 'a a',
  às: 'a as',
  àquele: 'a aquele',
  àquela: 'a aquela',
};
