import type { DependencyWord } from '@kelma/core';
import { articleHost, plainArticle } from './article.ts';

const ELIDED: ReadonlyMap<string, string> = new Map([
  ["b'", 'bi'],
  ["f'", 'fi'],
  ["m'", 'ma'],
  ["t'", "ta'"],
]);

/** The form that a word has before its neighbour changes it, if that is another: *il-* for *is-*, *fi* for *f'*. */
export function plainForm(form: string): string | undefined {
  const lower = form.toLowerCase();
  const host = articleHost(lower);
  return host === undefined ? ELIDED.get(lower.replace('’', "'")) : plainArticle(host);
}

/** The treebank's tags also show an article that is misspelt: *ghat-*. */
export function undo({ form = '', xpos }: DependencyWord): string | undefined {
  if (xpos === 'DEF') return 'il-';
  return plainForm(form) ?? (xpos?.endsWith('_DEF') ? `${form.toLowerCase().replace(/(ll|.)-$/, '')}l-` : undefined);
}
