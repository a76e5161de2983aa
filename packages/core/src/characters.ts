const FIRST_COMBINING_MARK = 0x300;

/** Thirty characters in a row that could all be accents. */
const MAY_BE_STACKED = /[\u0300-\uffff]{30}/;

/**
 * Text in NFC. `normalize` sorts a letter's accents in quadratic time, so a long run of accents is normalised in
 * pieces.
 */
export function normalised(text: string): string {
  if (text.length <= 1000 || !MAY_BE_STACKED.test(text)) return text.normalize();
  // Between two accents once a letter has 30 of them, which is more than any real writing has.
  const amongStackedMarks = /(?<=\p{M}{30})(?=\p{M})/u;
  return text
    .split(amongStackedMarks)
    .map((piece) => piece.normalize())
    .join('');
}

/**
 * As `normalised`, but quicker for a word: most words have nothing to compose, and checking for that costs less than `normalize`.
 */
export function composed(text: string): string {
  for (let i = 0; i < text.length; i++) {
    if (text.charCodeAt(i) >= FIRST_COMBINING_MARK) return normalised(text);
  }
  return text;
}

/** Text that stays on its line and in its column: line breaks and tabs become a space. */
export function singleLine(text: string): string {
  return text.replace(/[\t\n\v\f\r\u0085\u2028\u2029]+/g, ' ');
}

/** FNV-1a. Trained models depend on its values. */
export function hashText(text: string): number {
  let hash = 0x811c9dc5 | 0;
  for (let i = 0; i < text.length; i++) hash = Math.imul(hash ^ text.charCodeAt(i), 0x01000193);
  return hash;
}
