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

export function undo({ form = '' }: DependencyWord): string | undefined {
  return plainForm(form);
}
