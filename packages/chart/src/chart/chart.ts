import type { Seed } from '../grammar/lexicon.ts';
import type { CompiledRule } from '../grammar/rules.ts';
import { addTo } from '../groups.ts';
import { LIMITS } from '../limits.ts';
import { argument, Node, summarise } from '../unification.ts';
import type { Bag } from './bag.ts';
import { type ActiveEdge, checkEdges, type Edge, Endless } from './edge.ts';
import type { Pruning } from './pruning.ts';

/** Edges by their semantic index. One whose index is still unknown meets all. */
class ByIndex<Item> {
  readonly all: Item[] = [];
  private readonly lists = new Map<unknown, Item[]>();

  add(index: unknown, item: Item): void {
    this.all.push(item);
    addTo(this.lists, index, item);
  }

  meeting(index: unknown): readonly Item[] {
    return index === undefined ? this.all : [...(this.lists.get(index) ?? []), ...(this.lists.get(undefined) ?? [])];
  }
}

const wantedBy = ({ compiled, structure, found }: ActiveEdge): Node =>
  structure.get(compiled.order[found.length] as string) as Node;

/** An edge with a structure of its own, which covers some more predicates. */
function copyOf({ compiled, structure, found, coverage }: ActiveEdge, more: bigint): ActiveEdge {
  return { compiled, structure: structure.copy(), found, coverage: coverage | more };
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
    this.bag = bag;
    this.pruning = pruning;
    this.starts = rules
      .filter(({ pattern }) => bag.mayMatch(pattern))
      .map((compiled) => ({ compiled, structure: compiled.structure, found: [], coverage: 0n }));
    this.watched = new Set(this.starts.flatMap(({ compiled }) => compiled.rule.notAfter ?? []));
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
    if (active.coverage & edge.coverage || wantedBy(active).clashesWith(edge.category)) return;
    const { compiled } = active;
    if (++this.tries > LIMITS.unifications) {
      throw new Endless(
        `the grammar does not end: the rule "${compiled.rule.name}" passes ${LIMITS.unifications} unifications`,
      );
    }
    const found = [...active.found, edge];
    const joined = { compiled, structure: active.structure, found, coverage: active.coverage | edge.coverage };
    const results = Node.tentatively((trail) => {
      if (!wantedBy(active).unify(edge.category, trail)) return [];
      return found.length === 1 && compiled.pattern.length > 0 ? this.coverOwn(joined) : [copyOf(joined, 0n)];
    });
    for (const result of results) this.advance(result);
  }

  /** Once a rule has its head, it takes the predicates that it means itself. */
  private coverOwn(active: ActiveEdge): ActiveEdge[] {
    const { compiled, structure } = active;
    const bound = new Map<string, string>();
    for (const name of compiled.variables) {
      const value = structure.value(name);
      if (value !== undefined) bound.set(name, String(value));
    }
    return this.bag.matches(compiled.pattern, bound, active.coverage).map(({ bindings, coverage }) => {
      const result = copyOf(active, coverage);
      for (const [name, value] of bindings) result.structure.get(name)?.unify(argument(value));
      return result;
    });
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
    const { key, args, size } = summarise(category);
    if (size > LIMITS.categorySize) {
      const maker = rule ? `the grammar does not end: the rule "${rule}" makes` : 'an entry has';
      throw new Endless(`${maker} a category of more than ${LIMITS.categorySize} values`);
    }
    const shown = args.filter((value) => this.bag.having(value) !== 0n);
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
