import type { Phrase } from '@kelma/core';
import { capitalised } from '@kelma/core/plugin';

/** An open tree compiled. Alternatives may share a part, but no sentence has one choice point twice. */
export type Template = Fixed | List | Fields | Fronted | Choice;

interface Part {
  /** The choice points in it that are inside no other. */
  readonly choices: readonly Choice[];
}

export interface Fixed extends Part {
  readonly kind: 'fixed';
  readonly value: unknown;
}

export interface List extends Part {
  readonly kind: 'list';
  readonly items: readonly Template[];
}

/** A node, or a set of fields for one. */
export interface Fields extends Part {
  readonly kind: 'fields';
  /** Stands for the node in the markup of its words. A set of fields has none. */
  readonly tag: string | undefined;
  readonly names: readonly string[];
  readonly values: readonly Template[];
  /** A choice among sets of further fields. */
  readonly more: Template | undefined;
}

/** A modifier that goes to its clause's `front`. */
export interface Fronted extends Part {
  readonly kind: 'fronted';
  readonly modifier: Template;
}

export interface Choice extends Part {
  readonly kind: 'choice';
  readonly id: number;
  readonly options: readonly Template[];
  /** The logarithm of each option's weight, less that of the likeliest. */
  readonly priors: readonly number[];
}

/** The option taken at each choice point, by its `id`. */
export type Picks = Uint16Array;

type Node = Record<string, unknown>;

/** Builds the phrase tree that `pick` chooses. If `tagged`, each node has its tag as its `link`. */
export function instantiate(root: Template, pick: (choice: Choice) => number, tagged = false): Phrase {
  function chosen(template: Template): Exclude<Template, Choice> {
    let part = template;
    while (part.kind === 'choice') part = part.options[pick(part)] as Template;
    return part;
  }

  function build(template: Template): unknown {
    const part = chosen(template);
    if (part.kind === 'fixed') return part.value;
    // A list has no place here, as validation will say.
    if (part.kind !== 'fields') return [];
    const node: Node = {};
    addFields(part, node);
    if (node.type === 'text' && Array.isArray(node.value)) node.value = joined(node.value);
    if (tagged) node.link = part.tag;
    return node;
  }

  function addFields({ names, values, more }: Fields, node: Node): void {
    for (let i = 0; i < names.length; i++) {
      const name = names[i] as string;
      const part = chosen(values[i] as Template);
      if (part.kind === 'list') addItems(part, name, node);
      else if (part.kind !== 'fixed' || part.value !== null) node[name] = build(part);
    }
    const further = more && chosen(more);
    if (further?.kind === 'fields') addFields(further, node);
  }

  function addItems(template: Template, name: string, node: Node): void {
    const part = chosen(template);
    if (part.kind === 'list') for (const item of part.items) addItems(item, name, node);
    else if (part.kind === 'fronted') addItems(part.modifier, 'front', node);
    else if (part.kind !== 'fixed' || part.value !== null) {
      const items = node[name];
      if (Array.isArray(items)) items.push(build(part));
      else node[name] = [build(part)];
    }
  }

  return build(root) as Phrase;
}

/** Canned text from its pieces. Ending in a full stop or the like makes it a sentence. */
function joined(pieces: readonly unknown[]): unknown {
  if (!pieces.every((piece) => typeof piece === 'string')) return pieces;
  const text = pieces.reduce(
    (all, piece) => (all === '' || /^[.,;:!?]?$/.test(piece) ? all + piece : `${all} ${piece}`),
    '',
  );
  return /^[.!?]$/.test(pieces.at(-1) ?? '') ? capitalised(text) : text;
}

const below = new WeakMap<Choice, ReadonlySet<Choice>>();

/** Whether a choice point is another, or has it in its options, which were compiled before it. */
export function leadsTo(choice: Choice, other: Choice): boolean {
  if (choice.id <= other.id) return choice === other;
  let reach = below.get(choice);
  if (!reach) {
    const found = new Set([choice]);
    for (const { options } of found) for (const option of options) for (const inner of option.choices) found.add(inner);
    reach = found;
    below.set(choice, reach);
  }
  return reach.has(other);
}
