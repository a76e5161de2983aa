/** What readers of CoNLL-U take for spaces. Unlike `\s`, Python's idea has four control characters and no BOM. */
// biome-ignore lint/suspicious/noControlCharactersInRegex: they are meant
export const SPACES: RegExp = /([\t-\r\x1c-\x20\x85\xa0\u1680\u2000-\u200a\u2028\u2029\u202f\u205f\u3000]+)/;

/** Nearly every word is printable ASCII, which a loop sees sooner than a pattern. */
export function hasSpace(text: string): boolean {
  for (let i = 0; i < text.length; i++) {
    const code = text.charCodeAt(i);
    if (code <= 0x20 || code > 0x7f) return SPACES.test(text);
  }
  return false;
}

/** The spaces at the start of a text, what is between, and the spaces at its end. */
export function splitEdges(text: string): [string, string, string] {
  if (!hasSpace(text)) return ['', text, ''];
  const pieces = text.split(SPACES);
  const start = pieces[0] === '' ? pieces.splice(0, 2).join('') : '';
  const end = pieces.at(-1) === '' ? pieces.splice(-2).join('') : '';
  return [start, pieces.join(''), end];
}

export const trimmed = (text: string): string => splitEdges(text)[1];
