import { KelmaError } from '@kelma/core';
import { composed } from '@kelma/core/plugin';
import { SaxesParser } from 'saxes';
import { Element } from './element.ts';

/** Input past a limit is refused with a `KelmaError`. */
export const XML_LIMITS = {
  /** Elements inside one another. */
  depth: 150,
  /** Characters in one record or request. */
  length: 50_000_000,
} as const;

/** Turns a line of a text into a line of the file that it was cut from. */
export type LineInFile = (line: number) => number;

// Some editors put blank lines before it, which XML forbids.
const DECLARATION = /^\s*<\?xml\s[^>]*\?>/;

/** An `&` that starts no reference of XML, and what can hide one. */
const STRAY_AMPERSAND =
  /<!--.*?(?:-->|$)|<!\[CDATA\[.*?(?:]]>|$)|<\?.*?(?:\?>|$)|&(?!(?:lt|gt|amp|quot|apos|#\d+|#x[\da-fA-F]+);)[^\s&;<"']{0,30};?/gs;

export function countLines(text: string): number {
  let count = 0;
  for (let i = text.indexOf('\n'); i >= 0; i = text.indexOf('\n', i + 1)) count++;
  return count;
}

/** Parses XML, a whole file or one element of it. */
export class XmlParser {
  private parser = this.createParser();
  private lineInFile: LineInFile = (line) => line;
  /** The elements whose end tags are still to come, the innermost last. */
  private open: Element[] = [];
  private closed: Element | undefined;

  /** The root element. */
  parse(given: string, lineInFile: LineInFile = (line) => line): Element {
    const xml = given.replace(DECLARATION, (found) => found.replace(/[^\r\n]/g, ''));
    this.lineInFile = lineInFile;
    try {
      this.parser.write(xml).close();
      return this.closed as Element;
    } catch (error) {
      const fault = error instanceof KelmaError ? error : this.explain(error as Error, xml);
      this.parser = this.createParser();
      this.open = [];
      throw fault;
    }
  }

  private createParser(): SaxesParser {
    const parser = new SaxesParser();
    const addText = (text: string): void => {
      const element = this.open[this.open.length - 1];
      if (element) element.text = element.text === '' ? text.trimStart() : element.text + text;
    };
    parser.on('opentagstart', ({ name }) => {
      // A line break may be what ended the name.
      const line = this.lineInFile(parser.column === 0 ? parser.line - 1 : parser.line);
      const element = new Element(withoutPrefix(name), line);
      this.open[this.open.length - 1]?.children.push(element);
      if (this.open.push(element) > XML_LIMITS.depth) {
        element.fail(`elements are nested more than ${XML_LIMITS.depth} deep`);
      }
    });
    parser.on('attribute', ({ name, value }) => {
      if (name === 'xmlns' || name.startsWith('xmlns:')) return;
      const { attributes } = this.open[this.open.length - 1] as Element;
      attributes.push({ name: withoutPrefix(name), value: tidy(value), isTaken: false });
    });
    parser.on('text', addText);
    parser.on('cdata', addText);
    parser.on('closetag', () => {
      this.closed = this.open.pop() as Element;
      this.closed.text &&= tidy(this.closed.text);
    });
    parser.on('doctype', (doctype) => {
      const entity = doctype.indexOf('<!ENTITY');
      if (entity < 0) return;
      const line = this.lineInFile(parser.line - countLines(doctype.slice(entity)));
      throw new KelmaError('entities are not expanded; write their text in their place', { line });
    });
    return parser;
  }

  /** The parser's error, with the name of what caused it. */
  private explain({ message }: Error, xml: string): KelmaError {
    const fault = (reason: string, before: string): KelmaError =>
      new KelmaError(`not XML: ${reason}`, { line: this.lineInFile(before.split(/\r\n?|\n/).length) });
    const read = xml.slice(0, this.parser.position);
    // The parser takes all up to the next semicolon for the name of an entity, so it fails far from the cause.
    for (const { 0: found, index } of read.matchAll(STRAY_AMPERSAND)) {
      if (!found.startsWith('&')) continue;
      return fault(`${found} is no entity of XML; write the character itself, or &amp; for &`, read.slice(0, index));
    }
    const reason = message.replace(/^\d+:\d+: |\.$/g, '').slice(0, 200);
    if (reason.startsWith('unclosed tag')) return fault(`it ends before </${this.open.at(-1)?.name}>`, read.trimEnd());
    if (reason !== 'unexpected close tag') return fault(reason, read.trimEnd());
    const { name, line } = this.closed as Element;
    return fault(`</${name}> is expected, to close the element of line ${line}`, read);
  }
}

export const withoutPrefix = (name: string): string => name.slice(name.indexOf(':') + 1);

/** With composed accents and single spaces, and none at the ends. */
function tidy(text: string): string {
  return /[^!-~]/.test(text) ? composed(text.trim().replace(/[ \t\n\r]+/g, ' ')) : text;
}
