const PASSES = 8;

/** The words next to one word, and how often. */
type Neighbours = Map<number, number>;

const xLogX = (x: number): number => (x > 0 ? x * Math.log(x) : 0);

/**
 * Sorts words into classes by the company that they keep: Kneser and Ney's exchange algorithm, which moves each word to
 * the class that makes the text's class bigrams likeliest. The first `fixed` words keep a class to themselves.
 */
export function cluster(
  sentences: readonly (readonly number[])[],
  size: number,
  classes: number,
  fixed: number,
): Uint8Array {
  const after = Array.from({ length: size }, (): Neighbours => new Map());
  const before = Array.from({ length: size }, (): Neighbours => new Map());
  const counts = new Int32Array(size);
  const classOf = Uint8Array.from(counts, (_, word) => (word < fixed ? word : fixed + (word % (classes - fixed))));
  const pairs = new Int32Array(classes * classes);
  const totals = new Int32Array(classes);
  const bump = (table: Int32Array, index: number, by: number): void => {
    table[index] = (table[index] as number) + by;
  };
  const meet = (neighbours: Neighbours | undefined, word: number, by = 1): unknown =>
    neighbours?.set(word, (neighbours.get(word) ?? 0) + by);
  for (const sentence of sentences) {
    for (const [i, word] of sentence.entries()) {
      bump(counts, word, 1);
      bump(totals, classOf[word] as number, 1);
      const next = sentence[i + 1];
      if (next === undefined) continue;
      meet(after[word], next);
      meet(before[next], word);
      bump(pairs, (classOf[word] as number) * classes + (classOf[next] as number), 1);
    }
  }

  /** A word's neighbours by class, leaving out the word itself. */
  function byClass(neighbours: Neighbours, word: number): [number, number][] {
    const sums: Neighbours = new Map();
    for (const [other, count] of neighbours) if (other !== word) meet(sums, classOf[other] as number, count);
    return [...sums];
  }

  function move(word: number): boolean {
    const right = byClass(after[word] as Neighbours, word);
    const left = byClass(before[word] as Neighbours, word);
    const repeats = after[word]?.get(word) ?? 0;
    const count = counts[word] as number;
    const shift = (own: number, sign: number): void => {
      for (const [other, n] of right) bump(pairs, own * classes + other, sign * n);
      for (const [other, n] of left) bump(pairs, other * classes + own, sign * n);
      bump(pairs, own * classes + own, sign * repeats);
      bump(totals, own, sign * count);
    };
    const growth = (from: number | undefined, by: number): number =>
      xLogX((from as number) + by) - xLogX(from as number);
    const old = classOf[word] as number;
    shift(old, -1);
    let best = old;
    let bestGain = Number.NEGATIVE_INFINITY;
    for (let own = fixed; own < classes; own++) {
      let gain = -2 * growth(totals[own], count);
      let within = repeats;
      for (const [other, n] of right) {
        if (other === own) within += n;
        else gain += growth(pairs[own * classes + other], n);
      }
      for (const [other, n] of left) {
        if (other === own) within += n;
        else gain += growth(pairs[other * classes + own], n);
      }
      gain += growth(pairs[own * classes + own], within);
      if (gain > bestGain) [best, bestGain] = [own, gain];
    }
    shift(best, 1);
    classOf[word] = best;
    return best !== old;
  }

  for (let pass = 0, moves = 1; pass < PASSES && moves > 0; pass++) {
    moves = 0;
    for (let word = fixed; word < size; word++) if (move(word)) moves++;
  }
  return classOf;
}
