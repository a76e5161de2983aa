/** The noun whose feminine this is, found by trying each ending on it: *acteur* for *actrice*. The closest wins. */
export function masculineOf(
  feminine: string,
  endings: readonly string[],
  feminineOf: (noun: string) => string | undefined,
): string | undefined {
  const stems = [1, 2, 3, 4, 5].map((length) => feminine.slice(0, -length));
  return stems
    .flatMap((stem) => endings.map((ending) => stem + ending))
    .find((noun) => noun.length > 1 && noun !== feminine && feminineOf(noun) === feminine);
}
