import { KelmaError } from '@kelma/core';
import { show } from '@kelma/core/plugin';
import { LIMITS } from '../limits.ts';
import type { Alternatives, Atom, Frame, Slot, Value } from './types.ts';

export interface Token {
  readonly text: string;
  readonly line: number;
}

export const isOr = (text: string | undefined): boolean => text?.toUpperCase() === '*OR*';

const isSymbol = ({ text }: Token): boolean => !/^[()/:]/.test(text);

/** Parses the tokens of one frame. */
export function parseFrame(tokens: readonly Token[]): Frame {
  let position = 0;

  function next(): Token {
    const token = tokens[position++];
    if (!token) throw new KelmaError('the frame lacks a closing ")"', { line: tokens[0]?.line });
    return token;
  }

  function unexpected({ text, line }: Token, wanted: string): KelmaError {
    return new KelmaError(`${wanted} is expected, not ${show(text)}`, { line });
  }

  function atom(token: Token, wanted: string): Atom {
    const { text, line } = token;
    if (!isSymbol(token)) throw unexpected(token, wanted);
    const quote = text[0] as string;
    if (quote !== '"' && quote !== '|') return { type: 'atom', text, quoted: false, line };
    if (text.length < 2 || !text.endsWith(quote))
      throw new KelmaError(`${show(text)} lacks its closing ${quote}`, { line });
    const inner = text.slice(1, -1).replace(/\\(.)/g, '$1');
    if (inner.trim() === '') throw unexpected(token, wanted);
    return { type: 'atom', text: inner, quoted: quote === '"', line };
  }

  function value(wanted: string, depth: number): Value {
    const token = next();
    if (token.text !== '(') return atom(token, wanted);
    // A frame becomes up to four levels of an open tree.
    const most = LIMITS.depth / 5;
    if (depth > most) throw new KelmaError(`frames are nested more than ${most} deep`, token);
    return isOr(tokens[position]?.text) ? alternatives(next().line, depth) : frame(token.line, depth);
  }

  function alternatives(line: number, depth: number): Alternatives {
    const options = [value('an alternative', depth + 1)];
    while (tokens[position]?.text !== ')') options.push(value('an alternative or ")"', depth + 1));
    position++;
    return { type: 'alternatives', options, line };
  }

  function frame(line: number, depth: number): Frame {
    const variable = atom(next(), 'a variable').text;
    const slash = next();
    if (slash.text !== '/') throw unexpected(slash, `"/" after the variable ${variable}`);
    const concept = value('a concept', depth + 1);
    const concepts = concept.type === 'alternatives' ? concept.options : [concept];
    if (!concepts.every((each) => each.type === 'atom'))
      throw new KelmaError('a concept is a word, not a frame', { line });
    const slots: Slot[] = [];
    for (let token = next(); token.text !== ')'; token = next()) {
      if (!/^:./.test(token.text)) throw unexpected(token, 'a role such as :agent, or ")",');
      const role = token.text.slice(1).toLowerCase();
      slots.push({ role, value: value(`a value of ${token.text}`, depth + 1), line: token.line });
    }
    return { type: 'frame', variable, concepts, slots, line };
  }

  const first = next();
  if (first.text !== '(') throw unexpected(first, 'the "(" of a frame');
  const top = frame(first.line, 1);
  const extra = tokens[position];
  if (extra) throw new KelmaError(`${show(extra.text)} comes after the end of the frame`, { line: extra.line });
  return top;
}
