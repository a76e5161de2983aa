import { type DependencyTree, parseConllu } from '@kelma/core';

/**
 * A tree from one line a word: form, lemma, tag, head, relation and features, with spaces between them. A form that
 * ends in `~` has no space after it, and `du=2` is a multiword token of the next two words.
 */
export function sentence(lines: string): DependencyTree {
  let id = 0;
  const rows = lines
    .trim()
    .split(/\s*[\n;]\s*/)
    .map((line) => {
      const [written = '', lemma, upos, head, deprel, feats = '_', xpos = '_'] = line.split(' ');
      const misc = written.endsWith('~') ? 'SpaceAfter=No' : '_';
      const [form, length] = written.replace(/~$/, '').split('=');
      if (length) return [`${id + 1}-${id + Number(length)}`, form, ...'_______', misc].join('\t');
      return [++id, form, lemma, upos, xpos, feats, head, deprel, '_', misc].join('\t');
    });
  return parseConllu(rows.join('\n'))[0] as DependencyTree;
}
