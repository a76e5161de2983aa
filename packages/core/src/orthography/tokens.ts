import type { Word } from '../tree/word.ts';

/** Writes the next word directly after this one: *l'eau*. They stay two tokens. */
export function glue(word: Word): void {
  if (word.next) word.next.space = '';
}

/**
 * Makes a word and the next one a multiword token. It is written as `surface` (*du* for *de le*) or, without that,
 * as their forms joined (*don't*). Fusing the second with a third adds that to the token.
 */
export function fuse(word: Word, surface?: string): void {
  const { next } = word;
  if (!next) return;
  next.space = '';
  next.fused = true;
  if (surface === undefined) return;
  let first = word;
  for (; first.fused && first.previous; first = first.previous) first.surface = '';
  first.surface = surface;
  next.surface = '';
}

/** Takes a word out of the text. */
export function omit(word: Word): void {
  const { previous, next } = word;
  word.silent = true;
  if (previous) previous.next = next;
  if (next) next.previous = previous;
}

/** The next word that has a sound, past any quotation mark or bracket: *an "odd" case*. */
export function nextSpoken(word: Word): Word | undefined {
  let { next } = word;
  while (next?.upos === 'PUNCT' && next.next?.space === '') next = next.next;
  return next;
}
