import type { Numbers, Word } from '@kelma/core/plugin';

const ordinalDigits = (digits: string, { Gender }: Word): string => digits + (Gender === 'Fem' ? 'ª' : 'º');

/** For a language that gives no number words: *3*, *3º*. */
export const DIGITS: Numbers = {
  cardinal: (value) => String(value),
  ordinal: (value, word) => ordinalDigits(String(value), word),
  ordinalDigits: (digits, _, word) => ordinalDigits(digits, word),
  range: (min, max) => `${min}–${max}`,
};
