import type { Spellings } from '@kelma/rank';

/** What stands before the article's consonant in one word, and the preposition that it is. */
const HOSTS = {
  fi: 'fi',
  bi: 'bi',
  ta: 'ta',
  ma: 'ma',
  sa: 'sa',
  ġo: 'ġo',
  mi: 'minn',
  li: 'lil',
  għa: 'għal',
  bħa: 'bħal',
};

const articles = ['ll', ...'lċdnrstxzż'].flatMap((consonant) => [
  [`${consonant}-`, 'il'],
  [`i${consonant}-`, 'il'],
  ...Object.entries(HOSTS).map(([host, preposition]) => [`${host}${consonant}-`, `${preposition} il`]),
]);

/** The n-grams count the article in one form, apart from its preposition, and elided words in full. */
export const spellings: Spellings = {
  ...Object.fromEntries(articles),
  'fl-': 'fi il',
  'bl-': 'bi il',
  "f'": 'fi',
  "b'": 'bi',
  "x'": 'xi',
  "m'": 'ma',
  "t'": 'ta',
  lbieraħ: 'ilbieraħ',
  llum: 'illum',
  wkoll: 'ukoll',
};
