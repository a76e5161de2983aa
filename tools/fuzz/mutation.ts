// biome-ignore format: a word list
const PIECES = [
  '', '\t', '\n', '\r', '\n\n', ' ', '_', '0', '1', '9', '-', '.', '=', '|', '#', '"', "'", '{', '}', '[', ']', '(', ')', ':',
  ',', '/', '<', '>', '&', '\\', '\u0301', '\uFEFF', '\0', '\uD800', '😀', '__proto__', 'constructor', 'null', '1e999',
];

/** A text with one to three slips: a piece put in, a stretch cut or repeated, or a word swapped for another of its own. */
export function mutated(text: string, random: () => number): string {
  const below = (limit: number): number => Math.floor(random() * limit);
  const pick = (items: readonly string[]): string => items[below(items.length)] ?? '';
  let result = text;
  for (let slips = 1 + below(3); slips > 0; slips--) {
    const at = below(result.length + 1);
    const kind = below(4);
    if (kind === 0) result = result.slice(0, at) + pick(PIECES) + result.slice(at + below(3));
    else if (kind === 1) result = result.slice(0, at) + result.slice(Math.max(0, at + below(80) - 40));
    else {
      // Half of all slips keep the syntax, and so reach what lies behind the parser.
      const words = result.match(/[\p{L}\d]+/gu) ?? [];
      const other = below(10) === 0 ? pick(['__proto__', 'constructor']) : pick(words);
      let left = below(words.length);
      result = result.replace(/[\p{L}\d]+/gu, (word) => (left-- === 0 ? other : word));
    }
  }
  return result;
}
