import { OPTIONAL_COMMA } from '../syntax/commas.ts';
import type { Word } from '../tree/word.ts';
import type { Orthography } from './declarations.ts';
import { glue, omit } from './tokens.ts';

const CLOSING = /^(?:[.,;:!?…]+|[)\]}»”›。、，؟،])$/;
const OPENING = /^(?:[([{«“‘„‚‹¿¡]|``)$/;
const EITHER = /^(?:["'’`*]|'')$/;
const BARE_MARK = /^[.,;:!?…()[\]{}]$/;

/** Relations inside what is written as one hyphenated word. */
const WORD_FORMING: ReadonlySet<string> = new Set(['compound', 'amod', 'nummod', 'flat', 'fixed', 'goeswith']);

/** A punctuation mark, also where the input has no tags. */
export function isMark(word: Word): boolean {
  if (word.canned) return false;
  return word.upos === 'PUNCT' || (word.upos === 'X' && BARE_MARK.test(word.form));
}

/** Spaces the punctuation of one sentence as most languages do, and leaves out the commas that it doesn't need. */
export class MarkSpacer {
  private readonly quotes: Orthography['quotes'];
  private open: Set<string> | undefined;

  constructor(quotes: Orthography['quotes']) {
    this.quotes = quotes;
  }

  space(mark: Word): void {
    const { form } = mark;
    if (isNeedless(mark)) omit(mark);
    else if (form === '.' || form === ',' || form === this.quotes?.[1] || CLOSING.test(form)) mark.space = '';
    else if (OPENING.test(form)) this.openWith(mark);
    else if (EITHER.test(form)) {
      if (this.opens(mark)) glue(mark);
      else mark.space = '';
    } else if (form === '/' || (form === '-' && joinsWords(mark))) {
      mark.space = '';
      glue(mark);
    }
  }

  /** TeX's two backticks are closed by two apostrophes. */
  private openWith(mark: Word): void {
    if (mark.form === '``') this.open = (this.open ?? new Set<string>()).add("''");
    glue(mark);
  }

  /** A straight quote closes the one before it; the first one opens if it stands before what it hangs from. */
  private opens(mark: Word): boolean {
    this.open ??= new Set();
    if (this.open.delete(mark.form) || mark.form === '’') return false;
    const opens = !mark.previous || (mark.next !== undefined && mark.position < (mark.head?.position ?? 0));
    if (opens) this.open.add(mark.form);
    return opens;
  }
}

/** A comma of ours beside another mark, or our period after *Inc.* or a user's own. */
function isNeedless(mark: Word): boolean {
  const { previous, next } = mark;
  if (mark.source) return false;
  if (mark.Class === OPTIONAL_COMMA) {
    return (
      !previous || !next || isMark(previous) || (isMark(next) && CLOSING.test(next.form)) || previous.form.endsWith(',')
    );
  }
  const last = previous?.canned ? previous.form.replace(/["'”’»]$/, '').at(-1) : previous?.form.at(-1);
  return last === mark.form || (mark.form === '.' && (last === '!' || last === '?' || last === '…'));
}

/** *15-year term* and *Rolls-Royce*, not the dash between two clauses. */
function joinsWords({ previous, next, head, xpos }: Word): boolean {
  if (!previous || !next || isMark(previous) || isMark(next)) return false;
  if (xpos === 'HYPH') return true;
  const dependent = previous.head === next ? previous : next.head === previous ? next : undefined;
  if (dependent) return WORD_FORMING.has(dependent.base) || WORD_FORMING.has(dependent.head?.base ?? '');
  return (head === previous || head === next) && WORD_FORMING.has(head.base);
}
