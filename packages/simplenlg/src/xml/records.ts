import { countLines, type LineInFile, XML_LIMITS } from './parse.ts';

/** A stretch of a file, with the line where it starts. It has no text if it is past the limit. */
export interface Piece {
  readonly line: number;
  readonly text: string | undefined;
}

/** What is round the records, and the line of the file that each of its lines is. */
export interface Envelope {
  readonly text: string | undefined;
  readonly lineInFile: LineInFile;
}

/** A record's tags, the end of their list, and what can hide a tag. */
const LANDMARK = /<!--|<!\[CDATA\[|<(\/?)(?:[\w.-]{1,40}:)?Record(ing)?(?=[\s/>])/g;

/** No landmark is longer, so one that a chunk cuts starts within this of its end. */
const LONGEST_LANDMARK = 60;

const CLOSERS = new Map([
  ['<!--', '-->'],
  ['<![CDATA[', ']]>'],
]);

/**
 * Cuts the `<Record>`s out of a file as it arrives, so that it streams and a malformed one costs only itself.
 * It only finds where each starts and ends; the parser reads them.
 */
export class RecordSplitter {
  private readonly records: Piece[] = [];
  /** What has not been searched yet. */
  private buffer = '';
  /** What ends the comment, CDATA section or tag that the search is in. */
  private closer: string | undefined;
  private isInRecord = false;
  /** The tag of a record that the search is in. */
  private tag: 'opening' | 'closing' | undefined;
  private piece: string | undefined = '';
  private start = 1;
  private line = 1;
  private envelope: string | undefined = '';
  /** For each line of the envelope, how many lines further down it is in the file. */
  private readonly shifts: number[] = [];

  /** The records that a chunk completes. */
  push(chunk: string): Piece[] {
    // A final \r waits for its \n.
    this.buffer = (this.buffer + chunk).replace(/\r\n|\r(?!$)/g, '\n');
    let from = 0;
    for (let next = this.advance(from); next !== undefined; next = this.advance(from)) from = next;
    const end = Math.max(from, this.buffer.length - LONGEST_LANDMARK);
    this.keep(from, end);
    this.buffer = this.buffer.slice(end);
    return this.records.splice(0);
  }

  /** A last record that was cut short, and the rest of the file, which is then cut short too and is left out. */
  end(): { readonly records: Piece[]; readonly envelope: Envelope | undefined } {
    const isCutShort = this.isInRecord;
    this.keep(0, this.buffer.length);
    this.cut();
    const lineInFile: LineInFile = (line) => line + (this.shifts[line - 1] ?? this.shifts.at(-1) ?? 0);
    return { records: this.records.splice(0), envelope: isCutShort ? undefined : { text: this.envelope, lineInFile } };
  }

  /** Goes past the next landmark, and returns where that is, or nothing if the buffer has none. */
  private advance(from: number): number | undefined {
    const { buffer, closer } = this;
    if (closer) {
      const index = buffer.indexOf(closer, from);
      if (index < 0) return undefined;
      this.keep(from, index + closer.length);
      if (this.tag === 'closing' || (this.tag === 'opening' && this.piece?.endsWith('/>'))) this.cut();
      this.closer = this.tag = undefined;
      return index + closer.length;
    }
    LANDMARK.lastIndex = from;
    const match = LANDMARK.exec(buffer);
    if (!match) return undefined;
    const [found, slash, isList] = match;
    this.keep(from, match.index);
    this.closer = CLOSERS.get(found);
    if (isList) {
      if (this.isInRecord) this.cut();
    } else if (!this.closer && (!slash || this.isInRecord)) {
      // No record is inside another, so one that is still open has lost its end tag.
      if (!slash) this.cut();
      this.isInRecord = true;
      this.tag = slash ? 'closing' : 'opening';
      this.closer = '>';
    }
    this.keep(match.index, match.index + found.length);
    return match.index + found.length;
  }

  private keep(from: number, to: number): void {
    const text = this.buffer.slice(from, to);
    this.line += countLines(text);
    this.piece = joined(this.piece, text);
  }

  /** Ends the record, or the stretch between records, that is open. */
  private cut(): void {
    const { piece, start } = this;
    if (this.isInRecord) this.records.push({ line: start, text: piece });
    else if (piece === undefined || !isBlank(piece)) {
      // On a line of its own, so that each line of the envelope is one line of the file.
      const separator = this.envelope ? '\n' : '';
      const shift = start - 1 - this.shifts.length;
      if (piece !== undefined) for (let line = start; line <= this.line; line++) this.shifts.push(shift);
      this.envelope = piece === undefined ? undefined : joined(this.envelope, separator + piece);
    }
    this.isInRecord = false;
    this.piece = '';
    this.start = this.line;
  }
}

function joined(text: string | undefined, more: string): string | undefined {
  return text === undefined || text.length + more.length > XML_LIMITS.length ? undefined : text + more;
}

/** Nothing but white space and comments. */
function isBlank(text: string): boolean {
  const [first = '', ...commented] = text.split('<!--');
  return (
    first.trim() === '' && commented.every((each) => each.trimEnd().endsWith('-->') && each.split('-->').length === 2)
  );
}
