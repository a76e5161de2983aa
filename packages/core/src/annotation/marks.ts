import { dependentsIn, fromTheRoot, type UdWord } from './ud-word.ts';

const isMark = (word: UdWord): boolean => word.base === 'punct';

/** No arc crosses another, as in most sentences. */
function isProjective(words: readonly UdWord[]): boolean {
  // From left to right, a word leaves the stack once it is joined to its neighbour there and has all its dependents.
  const missing: number[] = new Array(words.length + 1).fill(0);
  for (const { head } of words) if (head) (missing[head.id] as number)++;
  const stack: UdWord[] = [];
  for (const word of words) {
    let top = word;
    for (let below = stack.at(-1); below; below = stack.at(-1)) {
      if (top.head === below && missing[top.id] === 0) top = below;
      else if (below.head !== top || missing[below.id] !== 0) break;
      stack.pop();
      (missing[top.id] as number)--;
    }
    stack.push(top);
  }
  return stack.length === 1;
}

/** Tells whether the arc from a head to a mark would cross no other. */
function crossingTest(words: readonly UdWord[]): (mark: UdWord, head: UdWord) => boolean {
  const dependents = dependentsIn(words);
  const ordered = fromTheRoot(dependents);
  const ranks: number[] = [];
  const sizes: number[] = new Array(words.length + 1).fill(1);
  for (let rank = ordered.length - 1; rank >= 0; rank--) {
    const { id, head } = ordered[rank] as UdWord;
    ranks[id] = rank;
    if (head) (sizes[head.id] as number) += sizes[id] as number;
  }
  return (mark, head) => {
    const step = Math.sign(mark.id - head.id);
    const isBeyond = (word: UdWord | undefined): boolean => word !== undefined && (word.id - mark.id) * step > 0;
    for (let id = head.id + step; id !== mark.id; id += step) {
      const between = words[id - 1] as UdWord;
      const depth = (ranks[id] as number) - (ranks[head.id] as number);
      if (depth < 0 || depth >= (sizes[head.id] as number)) return false;
      if (isBeyond(between.head) || isBeyond(dependents[id]?.at(step > 0 ? -1 : 0))) return false;
    }
    return true;
  };
}

/** The nearest word on one side that can have a mark. */
function neighbour(words: readonly UdWord[], mark: UdWord, step: number): UdWord | undefined {
  let word = words[mark.id - 1 + step];
  while (word && isMark(word)) word = words[word.id - 1 + step];
  return word && word.base === 'goeswith' ? word.head : word;
}

/**
 * In UD, an arc to a mark may not cross another. A mark whose arc does is attached to the highest phrase that ends
 * before it or, if it is an opening mark, starts after it. Marks whose new arcs cross each other are attached to the
 * word before them.
 */
export function uncrossMarks(words: readonly UdWord[]): void {
  const marks = words.filter(isMark);
  if (marks.length === 0 || isProjective(words)) return;
  for (let round = 0; round <= marks.length; round++) {
    const isClear = crossingTest(words);
    const crossing = marks.filter((mark) => !isClear(mark, mark.head as UdWord));
    if (crossing.length === 0) return;
    for (const mark of crossing) {
      const step = round === 0 && mark.space !== '' && words[mark.id]?.space === '' ? 1 : -1;
      let head = (neighbour(words, mark, step) ?? neighbour(words, mark, -step)) as UdWord;
      while (
        round === 0 &&
        head.head &&
        (mark.id - head.head.id) * (mark.id - head.id) > 0 &&
        isClear(mark, head.head)
      ) {
        head = head.head;
      }
      mark.head = head;
    }
  }
}
