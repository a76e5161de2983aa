import { KelmaError } from '@kelma/core';
import { isRecord, show } from '@kelma/core/plugin';
import { LIMITS } from './limits.ts';

export type Atom = string | number | boolean | null;

/**
 * A feature structure. `'?x'` is a variable, `{ oneOf: […] }` gives alternatives, and a missing feature is open.
 * `same: '?x'` among the features makes the variable stand for the structure itself.
 */
export type Description =
  Atom | { readonly oneOf: readonly Description[] } | { readonly [feature: string]: Description };

/** A value in a feature structure: an atom, features, or neither while it is unknown. Equal values are one node. */
export class Node {
  atom: Atom | undefined;
  features: Map<string, Node> | undefined;
  /** The node that unification has made this one the same as. */
  private forward: Node | undefined;

  get current(): Node {
    let node: Node = this;
    while (node.forward) node = node.forward;
    return node;
  }

  get(feature: string): Node | undefined {
    return this.current.features?.get(feature)?.current;
  }

  /** The atom of a feature, if it has one yet. */
  value(feature: string): Atom | undefined {
    return this.get(feature)?.atom;
  }

  /** Makes the two one, changing both, and returns whether they fit. */
  unify(given: Node): boolean {
    const [own, other] = [this.current, given.current];
    if (own === other) return true;
    if (own.atom === undefined && !own.features) {
      own.forward = other;
      return true;
    }
    if (other.atom !== undefined) return other.atom === own.atom;
    if (other.features && !own.features) return false;
    other.forward = own;
    for (const [name, value] of other.features ?? []) {
      const known = own.get(name);
      if (!known) own.current.features?.set(name, value);
      else if (!known.unify(value)) return false;
    }
    return true;
  }

  /** A copy that unification may change. Atoms never change, so they are shared. */
  copy(copies: Map<Node, Node> = new Map()): Node {
    const own = this.current;
    let copy = own.atom === undefined ? copies.get(own) : own;
    if (copy) return copy;
    copy = new Node();
    copies.set(own, copy);
    if (own.features) copy.features = new Map();
    for (const [name, value] of own.features ?? []) copy.features?.set(name, value.copy(copies));
    return copy;
  }
}

export function atom(value: Atom): Node {
  const node = new Node();
  node.atom = value;
  return node;
}

/** What a structure says, as text that is the same for equal ones; its atoms; and how many values it has. */
export function summarise(root: Node): {
  readonly key: string;
  readonly atoms: readonly Atom[];
  readonly size: number;
} {
  const numbers = new Map<Node, number>();
  const atoms: Atom[] = [];
  function write({ current: node }: Node): string {
    if (node.atom !== undefined) {
      atoms.push(node.atom);
      return JSON.stringify(node.atom);
    }
    if (numbers.has(node)) return `#${numbers.get(node)}`;
    numbers.set(node, numbers.size);
    if (!node.features) return '?';
    const names = [...node.features.keys()].sort();
    return `{${names.map((name) => `${name}:${write(node.get(name) as Node)}`).join()}}`;
  }
  return { key: write(root), atoms, size: numbers.size + atoms.length };
}

/** The structure of a description without alternatives. `variables` holds the nodes of those met so far. */
export function nodeOf(description: Description, variables: Map<string, Node> = new Map()): Node {
  if (typeof description === 'string' && description.startsWith('?')) {
    const node = variables.get(description) ?? new Node();
    variables.set(description, node);
    return node;
  }
  if (typeof description !== 'object' || description === null) return atom(description);
  const { same, ...features } = description as Record<string, Description>;
  const node = new Node();
  node.features = new Map(Object.entries(features).map(([name, value]) => [name, nodeOf(value, variables)]));
  if (same !== undefined && !nodeOf(same, variables).unify(node))
    throw new KelmaError(`${same} stands for things that differ`);
  return node.current;
}

/** Multiplies the alternatives of a description out. Features beside a `oneOf` are added to each of its options. */
export function readingsOf(description: Description, depth = 0): Description[] {
  if (depth > LIMITS.categorySize) throw new KelmaError('a category is nested too deeply, or has a cycle');
  if (description === null || ['string', 'number', 'boolean'].includes(typeof description)) return [description];
  if (!isRecord(description)) throw new KelmaError(`${show(description)} is not an atom or a feature structure`);
  const { oneOf, ...features } = description as Record<string, Description>;
  const names = Object.keys(features);
  if (oneOf !== undefined && (!Array.isArray(oneOf) || oneOf.length === 0))
    throw new KelmaError('oneOf is a list of one or more');
  let readings: Description[] = Array.isArray(oneOf) ? oneOf.flatMap((each) => readingsOf(each, depth + 1)) : [{}];
  for (const name of names) {
    if (!readings.every(isRecord)) throw new KelmaError(`an atom can't have the feature ${show(name)} beside it`);
    const values = readingsOf(features[name] as Description, depth + 1);
    if (readings.length * values.length > LIMITS.readings) {
      throw new KelmaError(`the alternatives multiply out to more than ${LIMITS.readings} readings`);
    }
    readings = readings.flatMap((reading) => values.map((value) => ({ [name]: value, ...(reading as object) })));
  }
  return readings;
}
