import { lettersOf } from '@kelma/core/trained';
import { Tally } from '../tally.ts';

/** The vowels of the Latin, Greek and Cyrillic alphabets that are vowels in every language that uses them. */
const SURE = /^[aeiouıæøœəɛɔαεηιουωаеёиоуыэюяіє]/;

/** The other letters of those alphabets are consonants, but for these, which each language decides. */
const KNOWN = /^(?![ywъ])[\p{sc=Latin}\p{sc=Greek}\p{sc=Cyrillic}]/u;

/** Tells vowels from consonants in any script by their alternating: a letter is the opposite of most of its neighbours. */
export function findVowels(forms: Iterable<string>): string {
  const frequencies = new Tally();
  const neighbours = new Map<string, Tally>();
  const meet = (a: string, b: string): void => {
    const tally = neighbours.get(a) ?? new Tally();
    neighbours.set(a, tally);
    tally.add(b);
  };
  for (const form of new Set(forms)) {
    const letters = lettersOf(form.toLowerCase()).filter((letter) => /[\p{L}\p{M}]/u.test(letter));
    for (const [i, letter] of letters.entries()) {
      frequencies.add(letter);
      const before = letters[i - 1];
      if (before === undefined || before === letter) continue;
      meet(letter, before);
      meet(before, letter);
    }
  }
  const letters = frequencies.ranked().map(([letter]) => letter);
  const isSure = (letter: string): boolean => KNOWN.test(letter.normalize('NFD'));
  const isVowel = (letter: string): boolean => letter !== 'й' && SURE.test(letter.normalize('NFD'));
  const sides = new Map<string, number>(letters.filter(isSure).map((letter) => [letter, isVowel(letter) ? 1 : -1]));
  for (let pass = 0; pass < 4; pass++) {
    for (const letter of letters.filter((each) => !isSure(each))) {
      const around = neighbours.get(letter)?.ranked() ?? [];
      const pull = around.reduce((sum, [other, count]) => sum + count * (sides.get(other) ?? 0), 0);
      sides.set(letter, pull > 0 ? -1 : 1);
    }
  }
  return letters
    .filter((letter) => sides.get(letter) === 1)
    .sort()
    .join('');
}
