import { annotate } from '../annotation/annotate.ts';
import { treeOf, UdWord } from '../annotation/ud-word.ts';
import { miscOf } from '../conllu/misc.ts';
import { hasSpace, trimmed } from '../conllu/spaces.ts';
import type { Language } from '../language.ts';
import { wordsFrom } from '../ordering/chain.ts';
import type { Word } from '../tree/word.ts';
import { Arcs } from './arcs.ts';
import type { DependencyTree } from './types.ts';

const isSpacing = (name: string): boolean => /^Spaces?(After|Before)$/.test(name);

/** A word of UD input keeps its lemma, tag and notes. One that came inflected gains no lemma or features. */
function udWordOf(word: Word, index: number): UdWord {
  const { source } = word;
  const line = new UdWord(word, index + 1, word, source);
  const isInflected = source && !source.lemma && Object.keys(source.feats ?? {}).every((name) => name === 'lin');
  if (!isInflected) line.feats = word.features();
  line.xpos = word.xpos;
  if (!source) return line;
  line.lemma = isInflected ? undefined : (source.lemma ?? source.form);
  line.keepsSpaces = hasSpace(source.form ?? '');
  line.misc = miscOf(source.misc, false, isSpacing);
  return line;
}

/** Realised words as a valid UD tree in their order, with forms, spacing and multiword tokens. */
export function exportTree(
  first: Word | undefined,
  language: Language,
  comments: readonly string[] = [],
): DependencyTree {
  const said = wordsFrom(first).filter(({ form }) => trimmed(form) !== '');
  const arcs = new Arcs(said);
  const words = said.map(udWordOf);
  for (const line of words) {
    const { head, deprel } = arcs.of(line.word);
    line.head = head > 0 ? words[head - 1] : undefined;
    line.deprel = deprel;
  }
  return treeOf(annotate(words, language), comments);
}
