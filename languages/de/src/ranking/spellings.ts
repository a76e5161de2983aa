import type { Spellings } from '@kelma/rank';

/** The n-grams count a preposition and its article apart, and old spellings as new. */
export const spellings: Spellings = {
  am: 'an dem',
  ans: 'an das',
  aufs: 'auf das',
  beim: 'bei dem',
  fürs: 'für das',
  im: 'in dem',
  ins: 'in das',
  ums: 'um das',
  vom: 'von dem',
  zum: 'zu dem',
  zur: 'zu der',
  daß: 'dass',
  muß: 'muss',
};
