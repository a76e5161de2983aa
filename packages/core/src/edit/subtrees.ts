import type { DependencyTree, DependencyWord } from '../dependency/types.ts';
import { resolveHeads } from '../dependency/validate.ts';
import { KelmaError, show } from '../errors.ts';
import { nameOf } from './draft.ts';
import { isStop } from './punctuation.ts';
import { checkTree, textOf } from './text.ts';

/** The word with an ID, in a tree that is checked first. */
export function wordAt(tree: DependencyTree, id: number): DependencyWord {
  checkTree(tree);
  resolveHeads(tree.words, (index) => ({ path: `words[${index}]` }));
  const word = tree.words.find((each) => each.id === id);
  if (!word) throw new KelmaError(`no word has the ID ${show(id)}`, { path: 'id' });
  return word;
}

function idsBelow({ words }: DependencyTree, top: number): Set<number> {
  const dependents = new Map<number, number[]>(words.map(({ id }) => [id, []]));
  for (const { id, head } of words) dependents.get(head)?.push(id);
  const ids = new Set([top]);
  for (const id of ids) for (const dependent of dependents.get(id) ?? []) ids.add(dependent);
  return ids;
}

/** Some words of a tree as one of their own, numbered from after `offset`. A word whose head is left out is the root. */
export function renumbered(tree: DependencyTree, kept: readonly DependencyWord[], offset = 0): DependencyTree {
  const sorted = kept.toSorted((a, b) => a.id - b.id);
  const ids = new Map(sorted.map(({ id }, i) => [id, offset + i + 1]));
  const words = sorted.map((word) => ({
    ...word,
    id: ids.get(word.id) as number,
    head: ids.get(word.head) ?? 0,
    deps: undefined,
  }));
  const multiwords = (tree.multiwords ?? []).flatMap((token) => {
    const [first, last] = [ids.get(token.first), ids.get(token.last)];
    return first && last && last - first === token.last - token.first ? { ...token, first, last } : [];
  });
  return { type: 'ud', words, multiwords };
}

/** A word and all below it as a tree of their own, to graft elsewhere. Its root keeps the relation that it had. */
export function subtreeOf(tree: DependencyTree, id: number): DependencyTree {
  const ids = idsBelow(tree, wordAt(tree, id).id);
  const part = renumbered(
    tree,
    tree.words.filter((word) => ids.has(word.id)),
  );
  return { ...part, comments: [`text = ${textOf(part)}`] };
}

const isComma = (word: DependencyWord | undefined): word is DependencyWord =>
  word?.upos === 'PUNCT' && word.form === ',';

const SET_OFF = /^(?:appos|acl|parataxis|vocative|discourse)\b/;

/** The words that are left without a subtree and the commas that only it needed. They keep their IDs. */
export function wordsWithout(tree: DependencyTree, top: DependencyWord): DependencyWord[] {
  if (top.head === 0) throw new KelmaError(`${nameOf(top)} is the root, so nothing would be left`);
  const words = tree.words.toSorted((a, b) => a.id - b.id);
  const gone = idsBelow(tree, top.id);
  // The full stop ends the sentence, whatever it hangs from.
  const end = words.at(-1) as DependencyWord;
  const keepsEnd = end !== top && gone.has(end.id) && isStop(end);
  if (keepsEnd) gone.delete(end.id);
  const first = words.findIndex(({ id }) => gone.has(id));
  const last = words.findLastIndex(({ id }) => gone.has(id));
  const [before, after] = [words[first - 1], words[last + 1]];
  const wasSetOff = isComma(words[first]) && first !== last && SET_OFF.test(top.deprel ?? '');
  const isBare = (word: DependencyWord): boolean => idsBelow(tree, word.id).size === 1;
  if (isComma(after) && isBare(after) && (!before || before.upos === 'PUNCT' || (wasSetOff && after.head <= top.id))) {
    gone.add(after.id);
    if (isComma(before) && isBare(before) && SET_OFF.test(top.deprel ?? '')) gone.add(before.id);
  } else if (isComma(before) && isBare(before) && (!after || /^[.!?…;:)]+$/.test(after.form ?? '')))
    gone.add(before.id);
  const kept = words
    .filter(({ id }) => !gone.has(id))
    .map((word) => (word === end && keepsEnd ? { ...word, head: top.head } : word));
  return closeList(
    kept,
    top,
    words.find(({ head, deprel }) => head === top.id && deprel === 'cc'),
  );
}

/** *A, b and c* without *c* is *a and b*: the conjunction takes the place of the last comma. */
function closeList(
  words: DependencyWord[],
  removed: DependencyWord,
  conjunction: DependencyWord | undefined,
): DependencyWord[] {
  if (!conjunction || removed.deprel !== 'conj') return words;
  const last = words.findLast(({ head, deprel }) => head === removed.head && deprel === 'conj');
  if (!last || last.id > removed.id || words.some(({ head, deprel }) => head === last.id && deprel === 'cc'))
    return words;
  const comma = words.find((word) => isComma(word) && word.head === last.id && word.id < last.id);
  return [...words.filter((word) => word !== comma), { ...conjunction, head: last.id }];
}
