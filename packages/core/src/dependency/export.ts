import { wordsFrom } from '../ordering/chain.ts';
import { toText, written } from '../output/text.ts';
import type { Word } from '../tree/word.ts';
import { Arcs } from './arcs.ts';
import type { DependencyTree, DependencyWord, MultiwordToken } from './types.ts';

/** Realised words as a UD tree in their order, with forms, spacing and multiword tokens. */
export function exportTree(first: Word | undefined, comments: readonly string[] = []): DependencyTree {
  const said = wordsFrom(first).filter((word) => word.form !== '');
  const arcs = new Arcs(said);
  const words: DependencyWord[] = [];
  const multiwords: MultiwordToken[] = [];
  for (let start = 0, end = 1; start < said.length; start = end++) {
    while (said[end]?.fused) end++;
    const isMultiword = end - start > 1;
    const misc = said[end]?.space === '' ? 'SpaceAfter=No' : undefined;
    if (isMultiword)
      multiwords.push({ first: start + 1, last: end, form: said.slice(start, end).map(written).join(''), misc });
    for (let i = start; i < end; i++) {
      const word = said[i] as Word;
      const { head, deprel } = arcs.of(word);
      const { source } = word;
      words.push({
        id: i + 1,
        form: isMultiword ? word.form : written(word) || word.form,
        lemma: source ? (source.lemma ?? source.form) : word.lemma || word.form,
        upos: word.upos,
        xpos: word.xpos,
        feats: word.features(),
        head,
        deprel,
        misc: withSpacing(source?.misc, isMultiword ? undefined : misc),
      });
    }
  }
  const kept = comments.filter((comment) => !/^text\s*=/.test(comment));
  return { type: 'ud', comments: [...kept, `text = ${toText(first)}`], words, multiwords };
}

/** A word's own notes stay with it. Its spacing is made anew. */
function withSpacing(misc: string | undefined, spacing: string | undefined): string | undefined {
  if (misc === undefined) return spacing;
  const notes = misc.split('|').filter((note) => !/^Spaces?(After|Before)=/.test(note));
  return (spacing ? [...notes, spacing] : notes).join('|') || undefined;
}
