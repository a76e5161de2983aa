const FIRST_COMBINING_MARK = 0x300;

/** Text in NFC. Most words have nothing to compose, and `normalize` costs more than looking. */
export function composed(text: string): string {
  for (let i = 0; i < text.length; i++) {
    if (text.charCodeAt(i) >= FIRST_COMBINING_MARK) return text.normalize('NFC');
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
