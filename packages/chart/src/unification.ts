export type Atom = string | number | boolean | null;

/** What unification has changed: each node, with the features that it had. */
type Trail = { readonly node: Node; readonly names: Node['names']; readonly values: Node['values'] }[];

const NONE: readonly Node[] = [];

/** A value in a feature structure: an atom, features, or neither while it is unknown. Equal values are one node. */
export class Node {
  atom: Atom | undefined;
  /** The atom is an argument of the input, so that an index `s` is not taken for the category `s`. */
  isArgument = false;
  /** Its features, sorted by name. These lists are replaced and never changed, so copies share the names. */
  names: readonly string[] | undefined;
  values: readonly Node[] = NONE;
  /** The node that unification has made this one the same as. */
  private forward: Node | undefined;
  /** Its last copy, and the copying that made it. A map from nodes to their copies takes several times as long. */
  private twin: Node | undefined;
  private copying: object | undefined;

  get current(): Node {
    let node: Node = this;
    while (node.forward) node = node.forward;
    return node;
  }

  get isKnown(): boolean {
    return this.atom !== undefined || this.names !== undefined;
  }

  get(feature: string): Node | undefined {
    const { names, values } = this.current;
    const index = names ? names.indexOf(feature) : -1;
    return index < 0 ? undefined : (values[index] as Node).current;
  }

  /** The atom of a feature, if it has one yet. */
  value(feature: string): Atom | undefined {
    return this.get(feature)?.atom;
  }

  /** Gives it a feature that it lacks. */
  add(name: string, value: Node, trail?: Trail): void {
    const { names = [], values } = this;
    this.remember(trail);
    let place = 0;
    while (place < names.length && (names[place] as string) < name) place++;
    this.names = names.toSpliced(place, 0, name);
    this.values = values.toSpliced(place, 0, value);
  }

  /** Makes the two one, changing both, and returns whether they fit. */
  unify(given: Node, trail?: Trail): boolean {
    const own = this.current;
    const other = given.current;
    if (own === other) return true;
    if (!own.isKnown) return own.become(other, trail);
    if (other.atom !== undefined) return other.atom === own.atom;
    const { names, values } = other;
    if (names && !own.names) return false;
    other.become(own, trail);
    return (
      names?.every((name, i) => {
        const known = own.get(name);
        if (!known) own.current.add(name, values[i] as Node, trail);
        return !known || known.unify(values[i] as Node, trail);
      }) ?? true
    );
  }

  /** A quick look at the features of two structures, to spare unifying them where they plainly differ. */
  clashesWith(other: Node): boolean {
    const { names = [], values } = this.current;
    return names.some((name, i) => {
      const value = (values[i] as Node).current;
      const rival = value.isKnown ? other.get(name) : undefined;
      return rival?.isKnown === true && value.atom !== rival.atom;
    });
  }

  /** A copy, as unification has left it. Atoms never change, so they are shared. */
  copy(copying: object = {}): Node {
    const own = this.current;
    if (own.atom !== undefined) return own;
    if (own.copying === copying) return own.twin as Node;
    const twin = new Node();
    own.copying = copying;
    own.twin = twin;
    twin.names = own.names;
    if (own.names) twin.values = own.values.map((value) => value.copy(copying));
    return twin;
  }

  /** Undoes what `attempt` unifies with the trail, so that only what proves to fit need be copied. */
  static tentatively<Result>(attempt: (trail: Trail) => Result): Result {
    const trail: Trail = [];
    try {
      return attempt(trail);
    } finally {
      for (const { node, names, values } of trail.reverse()) {
        node.forward = undefined;
        node.names = names;
        node.values = values;
      }
    }
  }

  private become(other: Node, trail: Trail | undefined): true {
    this.remember(trail);
    this.forward = other;
    return true;
  }

  private remember(trail: Trail | undefined): void {
    trail?.push({ node: this, names: this.names, values: this.values });
  }
}

export function atom(value: Atom): Node {
  const node = new Node();
  node.atom = value;
  return node;
}

export function argument(value: string): Node {
  const node = atom(value);
  node.isArgument = true;
  return node;
}

export interface Summary {
  /** What the structure says, as text that is the same for equal ones. */
  readonly key: string;
  /** The arguments of the input that it has. */
  readonly args: readonly Atom[];
  /** How many values it has. */
  readonly size: number;
}

export function summarise(root: Node): Summary {
  const seen: Node[] = [];
  const args: Atom[] = [];
  let atoms = 0;
  function write({ current: node }: Node): string {
    const { atom: value, names, values } = node;
    if (value !== undefined) {
      atoms++;
      if (node.isArgument) args.push(value);
      return typeof value === 'string' ? `${value.length}"${value}` : String(value);
    }
    if (seen.includes(node)) return `#${seen.indexOf(node)}`;
    seen.push(node);
    if (!names) return '?';
    let text = '{';
    for (let i = 0; i < names.length; i++) text += `${names[i]}:${write(values[i] as Node)},`;
    return `${text}}`;
  }
  return { key: write(root), args, size: seen.length + atoms };
}
