import { type Upos, Word } from '@kelma/core/plugin';
import type { AdaptingWord } from '../grammar.ts';
import { comparable, uncapitalised } from '../reading/samples.ts';
import type { Group } from '../syntax/tokens.ts';

export const OPENING_MARKS: RegExp = /[("“„«‘]$/;

export function hasCapital(text: string): boolean {
  return text !== uncapitalised(text);
}

export function wordsIn({ content }: Group): string {
  return comparable(content.map(({ source }) => source).join(''));
}

/** An opening or closing tag, as in HTML or `Trans`. One that stands for something, like `<br/>` or `<0/>`, is text. */
export const TAG: string = String.raw`</?(?!(?:br|hr|img)\b)\w[^<>]{0,200}(?<!/)>`;

/** What words see through to their neighbours: spaces, tags, and Markdown's bold. */
const GAP_PART = new RegExp(String.raw`[^\S\n\r]+|${TAG}|\*\*`, 'y');

/** What stands between two parts of a message. */
export interface Gap {
  readonly text: string;
  /** The same without spaces, for after *l'*. */
  readonly tight: string;
}

export function gapOf(text: string): Gap {
  return { text, tight: text.replace(/(<[^<>]*>)|\s+/g, '$1') };
}

/** Splits a text into its leading gap, its middle, and its trailing gap. One without a middle is all trailing. */
export function splitGaps(text: string): [leading: string, middle: string, trailing: string] {
  let start = -1;
  let end = 0;
  for (let at = 0; at < text.length; ) {
    GAP_PART.lastIndex = at;
    if (GAP_PART.test(text)) at = GAP_PART.lastIndex;
    else {
      if (start < 0) start = at;
      end = ++at;
    }
  }
  return start < 0 ? ['', '', text] : [text.slice(0, start), text.slice(start, end), text.slice(end)];
}

/** Words that are made once and spelt afresh each time, since their neighbours change. */
export class FixedWords {
  private readonly words: readonly Word[];
  private readonly forms: readonly string[];

  constructor(words: readonly Word[]) {
    this.words = words;
    this.forms = words.map(({ form }) => form);
  }

  /** The words as they were before any spelling. */
  take(): readonly Word[] {
    const { words, forms } = this;
    for (let i = 0; i < words.length; i++) {
      const word = words[i] as Word;
      word.form = forms[i] as string;
      word.space = ' ';
      word.surface = undefined;
      word.fused = false;
      word.silent = false;
    }
    return words;
  }
}

/** Text that no rule changes, though its neighbours may suit it. */
export function cannedWord(text: string, upos: Upos = 'X'): Word {
  const word = new Word(text, upos, 'dep');
  word.form = text;
  word.canned = true;
  return word;
}

export function liveWord({ lemma, upos }: AdaptingWord): Word {
  const word = new Word(lemma, upos, 'dep');
  word.form = lemma;
  return word;
}
