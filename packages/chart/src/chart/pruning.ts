import type { Seed } from '../grammar/lexicon.ts';
import { summarise } from '../unification.ts';
import { type Bag, lastOf } from './bag.ts';
import type { ActiveEdge, Edge } from './edge.ts';

/** So many words of one category may modify a phrase in any order. More keep the order of the input. */
const FREE_MODIFIERS = 4;

/** Refuses the phrases that can be part of no sentence, or only of one that is found in another way. */
export class Pruning {
  private readonly bag: Bag;
  /** What each word covers. */
  private readonly coverages: readonly bigint[];
  /** By category, what its words cover between them, where they are many. */
  private readonly crowds = new Map<string, bigint>();
  private readonly owned = new Map<string, bigint>();

  constructor(bag: Bag, seeds: readonly Seed[]) {
    this.bag = bag;
    this.coverages = seeds.map(({ coverage }) => coverage);
    const byKey = new Map<string, Set<bigint>>();
    for (const { category, coverage } of seeds) {
      const { key } = summarise(category);
      byKey.set(key, (byKey.get(key) ?? new Set<bigint>()).add(coverage));
    }
    for (const [key, coverages] of byKey) {
      if (coverages.size > FREE_MODIFIERS)
        this.crowds.set(
          key,
          [...coverages].reduce((a, b) => a | b),
        );
    }
  }

  allows(derivation: ActiveEdge, mother: Edge): boolean {
    return this.isMaximal(derivation, mother) && this.isInOrder(derivation, mother);
  }

  /** Kay's rule: an index that the mother no longer shows can't be modified again, so all about it must be said. */
  private isMaximal({ found }: ActiveEdge, { shown, coverage }: Edge): boolean {
    return found.every((daughter) =>
      daughter.shown.every((index) => shown.includes(index) || (this.bag.having(index) & ~coverage) === 0n),
    );
  }

  /** A phrase takes its modifiers from the last to the first, so n of them make n edges and not 2ⁿ. */
  private isInOrder({ compiled, found }: ActiveEdge, mother: Edge): boolean {
    const takesLast = (wanted: bigint, host: Edge): boolean =>
      (lastOf(wanted & ~host.coverage) & ~mother.coverage) === 0n;
    if (compiled.rule.unordered) {
      const index = mother.category.value('index');
      const host = found.find(({ category }) => category.value('index') === index);
      return !host || takesLast(this.ownedBy(String(index)), host);
    }
    const host = found.findLast(({ key }) => key === mother.key);
    return !host || found.every((each) => each === host || takesLast(this.crowds.get(each.key) ?? 0n, host));
  }

  /** What is below an index, less what a word from outside may say: a verb *gallop* that covers `horse(x)`. */
  private ownedBy(index: string): bigint {
    let owned = this.owned.get(index);
    if (owned === undefined) {
      const below = this.bag.below(index);
      owned = this.coverages.reduce((left, coverage) => (coverage & ~below ? left & ~coverage : left), below);
      this.owned.set(index, owned);
    }
    return owned;
  }
}
