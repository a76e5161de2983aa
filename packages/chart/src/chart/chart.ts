import type { Seed } from '../grammar/lexicon.ts';
import { variablesOf } from '../grammar/patterns.ts';
import type { CompiledRule } from '../grammar/rules.ts';
import { LIMITS } from '../limits.ts';
import { atom, type Node, summarise } from '../unification.ts';
import type { Bag } from './bag.ts';
import { type ActiveEdge, checkEdges, type Edge, Endless } from './edge.ts';
import type { Pruning } from './pruning.ts';

/** Edges by their semantic index. One whose index is still unknown meets all. */
class ByIndex<Item> {
  readonly all: Item[] = [];
  private readonly lists = new Map<unknown, Item[]>();

  add(index: unknown, item: Item): void {
    this.all.push(item);
    if (!this.lists.get(index)?.push(item)) this.lists.set(index, [item]);
  }

  meeting(index: unknown): readonly Item[] {
    return index === undefined ? this.all : [...(this.lists.get(index) ?? []), ...(this.lists.get(undefined) ?? [])];
  }
}

const wantedBy = ({ compiled, structure, found }: ActiveEdge): Node =>
  structure.get(compiled.order[found.length] as string) as Node;

/** A quick look at the features of two structures, to spare the copying where they plainly differ. */
function clash(wanted: Node, category: Node): boolean {
  for (const [name, { current: value }] of wanted.features ?? []) {
    const other = category.get(name);
    if (
      other &&
      (value.atom !== undefined || value.features) &&
      (other.atom !== undefined || other.features) &&
      value.atom !== other.atom
    ) {
      return true;
    }
  }
  return false;
}

/** Kay's chart generator. Semantic indices stand where a parser has positions, and sets of predicates for spans. */
export class Chart {
  private readonly bag: Bag;
  private readonly pruning: Pruning | undefined;
  /** Each rule, as an edge that has found nothing yet. */
  private readonly starts: readonly ActiveEdge[];
  private readonly watched: ReadonlySet<string>;
  private readonly agenda: (Edge | ActiveEdge)[] = [];
  private readonly passive = new ByIndex<Edge>();
  private readonly active = new ByIndex<ActiveEdge>();
  private readonly known = new Map<string, Edge>();
  private made = 0;
  private tries = 0;

  constructor(bag: Bag, rules: readonly CompiledRule[], pruning: Pruning | undefined) {
    const names = new Set(bag.predicates.map(({ name }) => name));
    this.bag = bag;
    this.pruning = pruning;
    this.starts = rules
      .filter(({ pattern }) => pattern.every(({ name }) => names.has(name)))
      .map((compiled) => ({ compiled, structure: compiled.structure, found: [], coverage: 0n }));
    this.watched = new Set(rules.flatMap(({ rule }) => rule.notAfter ?? []));
  }

  /** The phrases found so far. */
  get edges(): readonly Edge[] {
    return this.passive.all;
  }

  /** The number of edges, active ones included. */
  get size(): number {
    return this.passive.all.length + this.active.all.length;
  }

  /** Works until the agenda is empty, or until the chart has `most` edges. */
  fill(seeds: readonly Seed[], most: number = Number.POSITIVE_INFINITY): void {
    for (const { category, coverage, phrase } of seeds)
      this.enter(this.edgeOf(category, coverage, undefined)).words.push(phrase);
    this.agenda.reverse();
    for (let next = this.agenda.pop(); next && this.size < most; next = this.agenda.pop()) {
      if ('compiled' in next) {
        const index = wantedBy(next).value('index');
        this.active.add(index, next);
        for (const edge of this.passive.meeting(index)) this.combine(next, edge);
      } else {
        const index = next.category.value('index');
        this.passive.add(index, next);
        for (const active of this.active.meeting(index)) this.combine(active, next);
        for (const start of this.starts) {
          if (!start.compiled.rule.notAfter?.includes(next.origin as string)) this.combine(start, next);
        }
      }
    }
  }

  private combine(active: ActiveEdge, edge: Edge): void {
    if (active.coverage & edge.coverage || clash(wantedBy(active), edge.category)) return;
    const { compiled } = active;
    if (++this.tries > LIMITS.unifications) {
      throw new Endless(
        `the grammar does not end: the rule "${compiled.rule.name}" passes ${LIMITS.unifications} unifications`,
      );
    }
    const structure = active.structure.copy();
    if (!wantedBy({ ...active, structure }).unify(edge.category.copy())) return;
    const next = { compiled, structure, found: [...active.found, edge], coverage: active.coverage | edge.coverage };
    if (active.found.length > 0 || compiled.pattern.length === 0) this.advance(next);
    else this.coverOwn(next);
  }

  /** Once a rule has its head, it takes the predicates that it means itself. */
  private coverOwn(active: ActiveEdge): void {
    const { pattern } = active.compiled;
    const bound = variablesOf(pattern).flatMap((name): [string, string][] => {
      const value = active.structure.value(name);
      return value === undefined ? [] : [[name, String(value)]];
    });
    for (const { bindings, coverage } of this.bag.matches(pattern, new Map(bound), active.coverage)) {
      const structure = active.structure.copy();
      for (const [name, value] of bindings) structure.get(name)?.unify(atom(value));
      this.advance({ ...active, structure, coverage: active.coverage | coverage });
    }
  }

  private advance(active: ActiveEdge): void {
    const { compiled, structure, found, coverage } = active;
    const { name } = compiled.rule;
    checkEdges(++this.made, `the rule "${name}"`);
    if (found.length < compiled.order.length) this.agenda.push(active);
    else {
      const mother = this.edgeOf(structure.get('mother') as Node, coverage, name);
      if (this.pruning?.allows(active, mother) !== false) this.enter(mother).derivations.push(active);
    }
  }

  private edgeOf(category: Node, coverage: bigint, rule: string | undefined): Edge {
    const { key, atoms, size } = summarise(category);
    if (size > LIMITS.categorySize) {
      const maker = rule ? `the grammar does not end: the rule "${rule}" makes` : 'an entry has';
      throw new Endless(`${maker} a category of more than ${LIMITS.categorySize} values`);
    }
    const shown = atoms.filter((value) => this.bag.having(value) !== 0n);
    return {
      category,
      key,
      coverage,
      shown,
      origin: this.watched.has(rule as string) ? rule : undefined,
      words: [],
      derivations: [],
    };
  }

  /** Puts an edge on the agenda, or returns the one that it is equal to. */
  private enter(edge: Edge): Edge {
    const name = `${edge.coverage.toString(32)} ${edge.origin} ${edge.key}`;
    const known = this.known.get(name);
    if (known) return known;
    this.known.set(name, edge);
    this.agenda.push(edge);
    return edge;
  }
}
