import { composed, hashText } from '../characters.ts';
import { idOf } from '../dialects/arcs.ts';
import { convert, type Reading } from '../dialects/convert.ts';
import { respelt } from '../dialects/spelling.ts';
import { uncapitalised } from '../orthography/capitals.ts';
import { sortFew } from '../sort.ts';
import type { BaseRelation, Relation } from '../tree/tags.ts';
import { Word } from '../tree/word.ts';
import { isInRealOrder } from './real-order.ts';
import type { DependencyTree, DependencyWord } from './types.ts';
import { checkFields, resolveHeads } from './validate.ts';

/** A UD tree as words that the stages can work on. */
export interface ImportedTree {
  readonly root: Word;
  /** In the order of their IDs. */
  readonly words: readonly Word[];
}

/** Relations whose order grammar can't decide. Without `lin`, such dependents follow their IDs. */
export const SEQUENCED: ReadonlySet<BaseRelation> = new Set(['conj', 'flat', 'fixed', 'goeswith', 'compound']);

/** Some treebanks keep features that are not audible in MISC: `Gender[lex]=Fem`, `Number[ctxt]=Plur`. */
const FEATURE_IN_MISC = /(?:^|\|)([A-Z]\w*)\[(?:lex|ctxt|denom)\]=([^|]+)/g;

/**
 * Checks a tree, converts it to UD 2 and makes its words. The order of the input affects nothing but the `SEQUENCED`
 * dependents. `keepsOrder` means that the caller knows the IDs to be the order of the words.
 */
export function importTree(tree: DependencyTree, reading: Reading = {}, keepsOrder = false): ImportedTree {
  checkFields(tree);
  const lines = tree.words.map(respelt);
  const heads = resolveHeads(lines, (index) => ({ path: `words[${index}]` }));
  const words = lines.map(importWord);
  for (let i = 0; i < words.length; i++) if (heads[i] !== -1) words[heads[i] as number]?.attach(words[i] as Word);
  if (!keepsOrder) lowerSentenceCapital(words, tree);
  const root = convert(words, reading, () => keepsOrder || isInRealOrder(tree));
  for (const word of words) if (word.lin !== 0) word.place = word.lin < 0 ? 'before' : 'after';
  sortDependents(root);
  const isInOrder = words.every((word, i) => idOf(word) === i + 1);
  return { root, words: isInOrder ? words : words.sort((a, b) => idOf(a) - idOf(b)) };
}

function importWord(source: DependencyWord): Word {
  const { form, lemma, upos = 'X', deprel = 'dep', feats, misc } = source;
  const rel = source.head === 0 ? 'root' : (deprel.toLowerCase() as Relation);
  const word = new Word(composed(lemma ?? form ?? '_'), upos, rel);
  word.source = source;
  word.xpos = source.xpos;
  let hasFeatures = false;
  for (const name in feats) {
    const value = feats[name];
    if (name === 'lin') word.lin = Number(value ?? 0) | 0;
    else if (value !== undefined) {
      word.set(name, value);
      hasFeatures = true;
    }
  }
  if (misc?.includes('[')) {
    for (const [, name, value] of misc.matchAll(FEATURE_IN_MISC)) word.fill({ [name as string]: value });
  }
  if (lemma === undefined && !hasFeatures) word.form = word.lemma;
  return word;
}

/** Words of these tags may have a capital of their own. */
const NAMING: ReadonlySet<string> = new Set(['NOUN', 'PROPN', 'ADJ', 'X', 'SYM']);

/** With no lemma, a sentence's first word is read from a form whose capital would follow it to any other place. */
function lowerSentenceCapital(words: readonly Word[], tree: DependencyTree): void {
  const first = words.find(({ upos }) => upos !== 'PUNCT');
  if (!first || first.source?.lemma !== undefined || NAMING.has(first.upos)) return;
  // English *I* and *I'm* keep theirs.
  if (!/^(?!I\b)\p{Lu}\P{Lu}*$/u.test(first.lemma) || !isInRealOrder(tree)) return;
  first.lemma = uncapitalised(first.lemma);
  first.form &&= first.lemma;
}

/**
 * Sorts the dependents by size and then by hash, so that two shufflings of a tree give the same text. Returns the
 * subtree's hash.
 */
function sortDependents(head: Word): number {
  let hash = hashText(head.lemma) ^ Math.imul(hashText(head.rel), 31) ^ (head.lin << 8) ^ head.uposId;
  const feats = head.source?.feats;
  for (const name in feats) hash = (hash + hashText(feats[name] ?? '')) | 0;
  if (head.dependents.length === 0) return hash;

  const keyed = head.dependents.map((word) => {
    const subtreeHash = sortDependents(word);
    head.size += word.size;
    hash = (hash + Math.imul(subtreeHash ^ (subtreeHash >>> 15), 0x2c1b3c6d)) | 0;
    const isSequenced = SEQUENCED.has(word.base);
    const rank = isSequenced ? Number.MAX_SAFE_INTEGER : word.size;
    return { word, rank, tieBreak: isSequenced && word.lin === 0 ? idOf(word) : subtreeHash };
  });
  if (keyed.length > 1) {
    head.setDependents(sortFew(keyed, (a, b) => a.rank - b.rank || a.tieBreak - b.tieBreak).map(({ word }) => word));
  }
  return hash;
}
