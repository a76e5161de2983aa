import type { OrthographyRule } from '@kelma/core/plugin';

/** A word with its *œ*, which keyboards and older texts write *oe*: *cœur*, *œil*, *fœtus*; but *moelle*, *coexister*. */
export function withLigature(word: string): string {
  if (!/oe/i.test(word)) return word;
  return word
    .replace(
      /(?<!gr|b[ei]n|micr|prot)oe(?=u(?!ro)|il)|(?<![\p{L}])oe(?=[cdns])|(?<=\bf)oe(?=t)|(?<=\bc)oe(?=l[aei])/gu,
      'œ',
    )
    .replace(/\bO[eE](?=u|il|[cdns])/g, 'Œ');
}

export const ligature: OrthographyRule = {
  name: 'oe is œ',
  word: {
    upos: ['NOUN', 'VERB', 'ADJ'],
    where: ({ source, lemma }) => !source && (lemma.includes('oe') || lemma.startsWith('Oe')),
  },
  apply(word) {
    word.form = withLigature(word.form);
  },
};
