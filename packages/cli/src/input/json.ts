import { LIMITS } from '@kelma/core';
import { LineSplitter } from '@kelma/core/plugin';
import type { Entry, Reader } from './formats.ts';

function entryOf(json: string | undefined, line: number): Entry {
  return json === undefined
    ? { line, fault: `the tree has more than ${LIMITS.treeLength} characters` }
    : { line, json };
}

/** One tree a line. */
export class JsonLinesReader implements Reader {
  private readonly splitter = new LineSplitter(LIMITS.treeLength);
  private line = 0;

  push(chunk: string): Entry[] {
    return this.read(this.splitter.push(chunk));
  }

  end(): Entry[] {
    return this.read(this.splitter.end());
  }

  private read(lines: readonly (string | undefined)[]): Entry[] {
    return lines.flatMap((text) => {
      this.line++;
      return text?.trim() === '' ? [] : entryOf(text?.trim(), this.line);
    });
  }
}

/**
 * Trees laid out in any way: one, a list, or one after another. It only finds where each starts and ends, so a list
 * streams and a bad tree costs only itself; `JSON.parse` reads them.
 */
export class JsonReader implements Reader {
  private entries: Entry[] = [];
  private text: string | undefined = '';
  private line = 1;
  /** The line where the open tree starts, or 0 between trees. */
  private start = 0;
  private depth = 0;
  private isInList = false;
  private isInString = false;
  private isEscaped = false;
  private isAtLineStart = true;
  private last = '';

  push(chunk: string): Entry[] {
    let from = 0;
    for (let i = 0; i < chunk.length; i++) {
      const character = chunk[i] as string;
      // In JSON no object follows another without a comma, so the tree on the line before was cut short.
      if (this.start && this.isAtLineStart && character === '{' && !':,['.includes(this.last)) {
        this.close(chunk.slice(from, i));
      }
      if (!this.start && this.opensTree(character)) {
        this.start = this.line;
        from = i;
      }
      if (this.start && this.endsTree(character)) this.close(chunk.slice(from, i + 1));
      this.isAtLineStart = character === '\n';
      if (this.isAtLineStart) this.line++;
    }
    if (this.start) this.keep(chunk.slice(from));
    return this.entries.splice(0);
  }

  end(): Entry[] {
    if (this.start) this.close('');
    else if (this.isInList) this.entries.push({ line: this.line, fault: 'not JSON: the list has no ]' });
    return this.entries.splice(0);
  }

  private opensTree(character: string): boolean {
    if (character === (this.isInList ? ']' : '[')) {
      this.isInList = !this.isInList;
      return false;
    }
    return character.trim() !== '' && !(this.isInList && character === ',');
  }

  private endsTree(character: string): boolean {
    if (character === '\n') {
      this.isInString = false;
      return this.depth === 0;
    }
    if (this.isEscaped) this.isEscaped = false;
    else if (this.isInString) {
      this.isEscaped = character === '\\';
      this.isInString = character !== '"';
      this.last = '"';
    } else if (character > ' ') {
      this.last = character;
      this.isInString = character === '"';
      if (character === '{' || character === '[') this.depth++;
      else if (character === '}' || character === ']') return --this.depth <= 0;
    }
    return false;
  }

  private keep(piece: string): void {
    this.text =
      this.text === undefined || this.text.length + piece.length > LIMITS.treeLength ? undefined : this.text + piece;
  }

  private close(piece: string): void {
    this.keep(piece);
    this.entries.push(entryOf(this.text?.trimEnd(), this.start));
    this.text = '';
    this.start = 0;
    this.depth = 0;
    this.isEscaped = false;
  }
}
