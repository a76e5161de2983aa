import { KelmaError } from '@kelma/core';
import { findNodeAtLocation, type ParseError, type ParseErrorCode, parseTree, printParseErrorCode } from 'jsonc-parser';
import type { Source } from '../state.ts';
import type { Fault, Span } from './outcome.ts';

/** `CommaExpected` is "comma expected". */
const inWords = (code: ParseErrorCode): string =>
  printParseErrorCode(code)
    .replace(/(?<=.)[A-Z]/g, ' $&')
    .toLowerCase();

/** A BOM becomes a space, so that offsets hold. */
const withoutBom = (text: string): string => text.replace(/^\uFEFF/, ' ');

export function readJson(source: Source, text: string): { value?: unknown; fault?: Fault } {
  const errors: ParseError[] = [];
  try {
    parseTree(withoutBom(text), errors, { disallowComments: true });
  } catch {
    // The parser throws only when it runs out of stack.
    return { fault: { source, message: 'the JSON is nested too deeply', from: 0, to: 0 } };
  }
  if (!errors[0]) return { value: JSON.parse(withoutBom(text)) };
  const { error, offset, length } = errors[0];
  const line = text.slice(0, offset).split('\n').length;
  const { message } = new KelmaError(`this is not JSON: ${inWords(error)}`, { line });
  return { fault: { source, message, from: offset, to: offset + length } };
}

/** Where a path such as `object.modifiers[0].head` leads, or as far as it can be followed. */
export function spanOfPath(text: string, path: string): Span {
  let node = parseTree(withoutBom(text));
  for (const step of path.match(/[^.[\]]+/g) ?? []) {
    const next = node && findNodeAtLocation(node, [/^\d+$/.test(step) ? Number(step) : step]);
    if (!next) break;
    node = next;
  }
  return node ? { from: node.offset, to: node.offset + node.length } : { from: 0, to: 0 };
}
