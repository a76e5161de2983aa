import type { Choice, Picks } from '../open/template.ts';

/** Words, and the choices among them. */
export type Sequence = readonly (string | Packed)[];

/** A choice point in one grammatical setting, with the words that each option gives. Sequences share these. */
export interface Packed {
  readonly choice: Choice;
  readonly options: readonly Sequence[];
}

/** The words that a packed forest holds for one tree. */
export function wordsOf(sequence: Sequence, picks: Picks, words: string[] = []): string[] {
  for (const item of sequence) {
    if (typeof item === 'string') words.push(item);
    else wordsOf(item.options[picks[item.choice.id] as number] as Sequence, picks, words);
  }
  return words;
}
