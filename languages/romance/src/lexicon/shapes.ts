/** A letter has two cases. A regular expression with `\p{L}` would add a millisecond to start-up. */
const isLetter = (character: string): boolean => character.toLowerCase() !== character.toUpperCase();

/** Not *C++* or *404*, which take no ending. */
export const endsInLetter = (word: string): boolean => isLetter(word.slice(-1));

/** *CD*, *MP3*. */
export function isAbbreviation(word: string): boolean {
  if (word.length < 2 || word !== word.toUpperCase()) return false;
  return [...word].every((character, i) => isLetter(character) || (i > 0 && /\d/.test(character)));
}

/** 5 *km*, 3 *h*; 90 *km/h*, 20 *m²*; 4 *kWh*, 8 *Go*. */
export function isUnit(word: string): boolean {
  return (
    /^(?:[b-df-hj-np-tv-xzµ°]+|\d.*|min|ha|k?cal|oz)$|[/°]/i.test(word) ||
    /^(?:[kKMGT]o|[kmµd][A-Z][a-z]{0,2})$/.test(word)
  );
}
