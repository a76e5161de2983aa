import type { OrthographyRule } from '@kelma/core/plugin';

const O = 0x6f;
const CAPITAL_O = 0x4f;
const E = 0x65;

/** Every noun, verb and adjective is asked, and this loop takes half as long as `includes`. */
function hasOe(word: string): boolean {
  for (let i = 1; i < word.length; i++) {
    if (word.charCodeAt(i) !== E) continue;
    const before = word.charCodeAt(i - 1);
    if (before === O || before === CAPITAL_O) return true;
  }
  return false;
}

/** A word with its *œ*, which keyboards and older texts write *oe*: *cœur*, *œil*, *fœtus*; but *moelle*, *coexister*. */
export function withLigature(word: string): string {
  return word
    .replace(
      /(?<!gr|b[ei]n|micr|prot)oe(?=u(?!ro)|il)|(?<![A-Za-zÀ-ÿ])oe(?=[cdns])|(?<=\bf)oe(?=t)|(?<=\bc)oe(?=l[aei])/g,
      'œ',
    )
    .replace(/\bO[eE](?=u|il|[cdns])/g, 'Œ');
}

// A treebank's lemma keeps its own spelling.
export const ligature: OrthographyRule = {
  name: 'oe is œ',
  word: { upos: ['NOUN', 'VERB', 'ADJ'] },
  apply(word) {
    if (!word.source && hasOe(word.lemma)) word.form = withLigature(word.form);
  },
};
