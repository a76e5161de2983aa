import { KelmaError } from '@kelma/core';
import { show } from '@kelma/core/plugin';
import type { Description } from '../descriptions.ts';
import { LIMITS } from '../limits.ts';

type Type =
  | { readonly name: string; readonly index: string | undefined; readonly features: Readonly<Record<string, string>> }
  | { readonly slash: string; readonly result: Type; readonly argument: Type };

const TOKEN = /[()/\\]|[\p{L}\d_]+(?:\[[^\]]*\])?(?::[\p{L}\d_]+)?|\S/gu;
const ATOMIC = /^([\p{L}\d_]+)(?:\[(.*)\])?(?::(.+))?$/u;

/** Slashes group to the left: `s\np/np` is `(s\np)/np`. */
function parseType(text: string): Type {
  const tokens = text.match(TOKEN) ?? [];
  let position = 0;
  const fault = (wanted: string): KelmaError =>
    new KelmaError(
      `in the type ${show(text)}, ${wanted} is expected, not ${position < tokens.length ? show(tokens[position]) : 'the end'}`,
    );
  if (tokens.length > LIMITS.categorySize) throw new KelmaError(`the type has more than ${LIMITS.categorySize} parts`);

  function operand(): Type {
    if (tokens[position] === '(') {
      position++;
      const inner = chain();
      if (tokens[position] !== ')') throw fault('")"');
      position++;
      return inner;
    }
    const [, name, list, index] = ATOMIC.exec(tokens[position] ?? '') ?? [];
    const pairs = list?.split(',').map((pair) => pair.split('=').map((part) => part.trim())) ?? [];
    if (!name || pairs.some((pair) => pair.length !== 2 || pair.includes('')))
      throw fault('a type such as np or np[number=sg]');
    position++;
    return { name: name.toLowerCase(), index, features: Object.fromEntries(pairs) };
  }

  function chain(): Type {
    let type = operand();
    for (let slash = tokens[position]; slash === '/' || slash === '\\'; slash = tokens[position]) {
      position++;
      type = { slash, result: type, argument: operand() };
    }
    return type;
  }

  const type = chain();
  if (position < tokens.length) throw fault('a slash');
  return type;
}

type Category = Readonly<Record<string, Description>> & { readonly index: string };

/**
 * The category of a type. Where the type names no indices, its result has the first variable of the word's meaning,
 * and its arguments the others: the outermost the last. With none left, `x/x` is a modifier and passes all on.
 */
export function categoryOfType(text: string, [own = '?own', ...others]: readonly string[]): Description {
  let fresh = 0;

  /** `inner` is the index of any argument inside: the unsaid subject of *to run*, or the gap of a relative clause. */
  function plain(type: Type, index: string, inner: string): Category {
    if ('name' in type) return { ...type.features, cat: type.name, index: type.index ? `?${type.index}` : index };
    const result = plain(type.result, index, inner);
    return { cat: type.slash, index: result.index, result, argument: plain(type.argument, inner, inner) };
  }

  function functor(type: Type, variables: readonly string[]): Category {
    if ('name' in type) return plain(type, own, own);
    const last = variables.at(-1);
    if (!last && JSON.stringify(type.result) === JSON.stringify(type.argument)) {
      const same = `?same${fresh++}`;
      const result = plain(type.result, own, `?inner${fresh++}`);
      return { cat: type.slash, index: result.index, result: { ...result, same }, argument: same };
    }
    const result = functor(type.result, variables.slice(0, -1));
    const subject = variables.length > 1 ? (variables[0] as string) : 'name' in type.result ? `?inner${fresh++}` : own;
    const index = last ?? ('name' in type.argument ? own : `?inner${fresh++}`);
    return { cat: type.slash, index: result.index, result, argument: plain(type.argument, index, subject) };
  }

  return functor(parseType(text), others);
}
