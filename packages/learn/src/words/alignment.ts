import { codeOf, lettersOf } from '@kelma/core/trained';

/** One step from a lemma to a form: its next letter is copied or skipped, or a letter is inserted. */
export type Edit = 'copy' | 'skip' | { readonly insert: string };

/** Starting an edit costs this beside its letters, so that an ending is replaced whole, not picked over. */
const OPENING = 1.5;

/** The cheapest edits that turn a lemma into a form, the last of which copies the lemma's end. Case is ignored. */
export function align(lemma: string, form: string): Edit[] {
  const from = lettersOf(lemma).map(codeOf);
  const letters = lettersOf(form.toLowerCase());
  const to = letters.map(codeOf);
  const width = to.length + 1;
  // The cost of the rest from each pair of places: after a copy, and inside an edit.
  const afterCopy = new Float32Array((from.length + 1) * width);
  const inEdit = new Float32Array(afterCopy.length);
  const never = Number.POSITIVE_INFINITY;
  const copying = (i: number, j: number): number =>
    i < from.length && from[i] === to[j] ? (afterCopy[(i + 1) * width + j + 1] as number) : never;
  const skipping = (i: number, j: number): number =>
    i < from.length ? 1 + (inEdit[(i + 1) * width + j] as number) : never;
  const inserting = (i: number, j: number): number =>
    j < to.length ? 1 + (inEdit[i * width + j + 1] as number) : never;
  for (let i = from.length; i >= 0; i--) {
    for (let j = to.length; j >= 0; j--) {
      if (i === from.length && j === to.length) continue;
      const editing = Math.min(skipping(i, j), inserting(i, j));
      inEdit[i * width + j] = Math.min(copying(i, j), editing);
      afterCopy[i * width + j] = Math.min(copying(i, j), editing + OPENING);
    }
  }
  const edits: Edit[] = [];
  for (let i = 0, j = 0; i < from.length || j < to.length; ) {
    const costs = (edits.at(-1) ?? 'copy') === 'copy' ? afterCopy : inEdit;
    const edit =
      copying(i, j) === costs[i * width + j]
        ? 'copy'
        : skipping(i, j) <= inserting(i, j)
          ? 'skip'
          : { insert: letters[j] as string };
    edits.push(edit);
    if (typeof edit === 'string') i++;
    if (edit !== 'skip') j++;
  }
  return [...edits, 'copy'];
}
