import { type Predicate, parsePredicates, unquoted } from '../semantics.ts';

/** The value of each variable. */
export type Bindings = ReadonlyMap<string, string>;

const isVariable = (argument: string): boolean => argument.startsWith('?');

/** The predicates of an entry or rule. An argument in lower case becomes a variable: `?x`. */
export function parsePattern(means: string): Predicate[] {
  return parsePredicates(means).map(({ name, args }) => ({
    name,
    args: args.map((argument) => (/^\p{Ll}/u.test(argument) ? `?${argument}` : unquoted(argument))),
  }));
}

export function variablesOf(pattern: readonly Predicate[]): string[] {
  return [...new Set(pattern.flatMap(({ args }) => args.filter(isVariable)))];
}

/** The bindings under which a pattern is the predicate, if there are any. */
export function match(pattern: Predicate, predicate: Predicate, known: Bindings): Bindings | undefined {
  if (pattern.args.length !== predicate.args.length) return undefined;
  let bindings = known;
  for (const [i, argument] of pattern.args.entries()) {
    const value = predicate.args[i] as string;
    const wanted = isVariable(argument) ? bindings.get(argument) : argument;
    if (wanted === undefined) bindings = new Map(bindings).set(argument, value);
    else if (wanted !== value) return undefined;
  }
  return bindings;
}
