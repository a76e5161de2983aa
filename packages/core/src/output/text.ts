import type { Word } from '../tree/word.ts';

/** What the text shows for a word: its form, or its share of a contraction. */
export function written(word: Word): string {
  return word.surface ?? word.form;
}

export function toText(first: Word | undefined): string {
  let text = '';
  for (let word = first; word; word = word.next) {
    const piece = written(word);
    if (piece !== '') text = text === '' ? piece : text + word.space + piece;
  }
  return text;
}
