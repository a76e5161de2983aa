import { KelmaError } from '@kelma/core';
import { composed } from '@kelma/core/internal';
import { memoise } from '@kelma/core/plugin';
import { parseXml, XmlElement, XmlError, XmlText } from '@rgrove/parse-xml';
import { type Attribute, Element } from './element.ts';

/** Input past a limit is refused with a `KelmaError`. */
export const XML_LIMITS = {
  /** Elements inside one another. */
  depth: 150,
  /** Characters in one record or request. */
  length: 50_000_000,
} as const;

// Some editors put blank lines before the declaration, which XML forbids.
const DECLARATION = /^\s*<\?xml\s[^>]*\?>/;

/** Turns a line of a text into a line of the file that it was cut from. */
export type LineInFile = (line: number) => number;

export function countLines(text: string, from = 0, to: number = text.length): number {
  let count = 0;
  const part = text.slice(from, to);
  for (let at = part.indexOf('\n'); at >= 0; at = part.indexOf('\n', at + 1)) count++;
  return count;
}

/** A file has few names, so its elements share them. */
export const withoutPrefix: (name: string) => string = memoise((name) => name.slice(name.indexOf(':') + 1), 500);

const tooDeep = (line: number): KelmaError =>
  new KelmaError(`elements are nested more than ${XML_LIMITS.depth} deep`, { line });

/** Checks and parses XML, a whole file or one element of it, and returns the root element. */
export function parseElement(given: string, place: LineInFile = (line) => line): Element {
  const xml = given.replace(/\r\n?/g, '\n').replace(DECLARATION, (found) => found.replace(/[^\n]/g, ''));
  let index = 0;
  let line = 1;

  function build({ name, start, attributes, children }: XmlElement, depth: number): Element {
    line += countLines(xml, index, start);
    index = start;
    const own = place(line);
    if (depth > XML_LIMITS.depth) throw tooDeep(own);
    // `map` makes lists with no room to spare. Those that grow by `push` would be most of a large request's memory.
    const elements = children.filter((child) => child instanceof XmlElement).map((child) => build(child, depth + 1));
    return new Element(withoutPrefix(name), own, attributesOf(attributes), elements, textIn(children));
  }
  return build(rootOf(xml, place), 1);
}

function attributesOf(given: Readonly<Record<string, string>>): Attribute[] {
  return Object.keys(given)
    .filter((key) => key !== 'xmlns' && !key.startsWith('xmlns:'))
    .map((key) => ({ name: withoutPrefix(key), value: tidy(given[key] as string), isTaken: false }));
}

function textIn(nodes: XmlElement['children']): string {
  let text = '';
  for (const node of nodes) if (node instanceof XmlText && (text !== '' || node.text.trim() !== '')) text += node.text;
  return tidy(text);
}

function rootOf(xml: string, place: LineInFile): XmlElement {
  const entity = xml.includes('<!ENTITY') ? /^(?:[^<]|<[!?](?!ENTITY))*<!ENTITY/.exec(xml.slice(0, 10_000)) : null;
  if (entity) {
    const line = place(1 + countLines(entity[0]));
    throw new KelmaError('entities are not expanded; write their text in their place', { line });
  }
  try {
    return parseXml(xml, { includeOffsets: true }).root as XmlElement;
  } catch (error) {
    // The parser calls itself for each element, until the stack is full.
    if (!(error instanceof XmlError)) throw tooDeep(place(1));
    const cause = error.message.slice(0, error.message.indexOf(' (line ')).slice(0, 200);
    const advice = /reference|entity/.test(cause) ? ' (write the character itself, or &amp; for &)' : '';
    const line = Math.min(error.line, 1 + countLines(xml.trimEnd()));
    throw new KelmaError(`not XML: ${cause}${advice}`, { line: place(line) });
  }
}

/** With composed accents and single spaces, and none at the ends. */
function tidy(text: string): string {
  return /[^!-~]/.test(text) ? composed(text.trim().replace(/[ \t\n\r]+/g, ' ')) : text;
}
