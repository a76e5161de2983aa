import { composed } from '../characters.ts';

/** Spellings that depend on a word's neighbours, and the words that they stand for: `{ an: 'a', du: 'de le' }`. */
export type Spellings = Readonly<Record<string, string>>;

const CHUNK = /[\p{L}\p{M}\p{N}]+(?:(?:['-]|(?<=\d)[.,:](?=\d))[\p{L}\p{M}\p{N}]+)*['-]?/gu;
const PIECE = /[^'-]+['-]?/g;

/**
 * Splits text into the words that a model counts, without punctuation. *L'eau du puits* and the *la eau de le puits*
 * that morphology gives come to the same words, so a sentence can be scored before it is spelt.
 */
export function tokeniser(spellings: Spellings): (text: string) => string[] {
  const known = new Map(Object.entries(spellings).map(([written, words]) => [written, words.split(' ')]));
  const lookUp = (piece: string): string[] | undefined => known.get(piece.toLowerCase());
  function wordsOf(piece: string): string[] {
    const bare = piece.replace(/['-]$/, '');
    return lookUp(piece) ?? lookUp(bare) ?? [bare];
  }
  return (text) =>
    (composed(text).replaceAll('’', "'").match(CHUNK) ?? []).flatMap(
      (chunk) => lookUp(chunk) ?? (chunk.match(PIECE) ?? []).flatMap(wordsOf),
    );
}

export const START = '<s>';
export const END = '</s>';
export const UNKNOWN = '<?>';

/** The shapes that stand for a word that a model lacks, from the narrowest: by digits, a capital, or its ending. */
export function shapesOf(word: string): string[] {
  if (/^\p{N}/u.test(word)) return [/^(?:19|20)\d\d$/.test(word) ? '<year>' : '<digits>', UNKNOWN];
  if (/^\p{Lu}/u.test(word)) return ['<capital>', UNKNOWN];
  return [`<-${word.slice(-3)}>`, `<-${word.slice(-2)}>`, `<-${word.slice(-1)}>`, UNKNOWN];
}
