import { readFileSync } from 'node:fs';
import { wordList } from '@kelma/core/plugin';

/** A word of one of the lists in `words/`. */
export interface ListedWord {
  readonly lemma: string;
  /** What follows its colon. A form that is left out is `undefined`. */
  readonly forms: readonly (string | undefined)[];
  /** The words of the heading that it stands under. */
  readonly heading: readonly string[];
}

export function readWordList(name: 'nouns' | 'verbs' | 'adjectives'): ListedWord[] {
  const lines = readFileSync(new URL(`words/${name}.txt`, import.meta.url), 'utf8').split('\n');
  let heading: string[] = [];
  return lines.flatMap((line) => {
    if (line.startsWith('[')) heading = wordList(line.slice(1, -1));
    if (line.startsWith('[') || line.startsWith('//')) return [];
    return wordList(line).map((entry) => {
      const [lemma = '', forms = ''] = entry.split(':');
      return { lemma, heading, forms: forms.split(',').map((form) => (form === '=' ? lemma : form || undefined)) };
    });
  });
}
