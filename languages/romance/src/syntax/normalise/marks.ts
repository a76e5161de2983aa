import type { Word } from '@kelma/core/plugin';

/** Two commas or straight quotes on one word, with no `lin` to place them, stand one on each side. */
export function pairMarks(word: Word): void {
  const [first, second, third] = word
    .all('punct')
    .filter(({ lemma, lin }) => lin === 0 && (lemma === ',' || lemma === '"'));
  if (!first || first.lemma !== second?.lemma || third || (word.base === 'root' && first.lemma === ',')) return;
  first.place = 'before';
  second.place = 'after';
}
