/** *CD*, *MP3*. */
export const isAbbreviation = (word: string): boolean =>
  word === word.toUpperCase() && /^\p{Lu}[\p{Lu}\d]+$/u.test(word);

/** *5 km*, *3 h*. */
export const isUnit = (word: string): boolean => /^(?:[b-df-hj-np-tv-xzµ°]+|\d.*|min|ha)$/i.test(word);
