import { Entangled } from '../limits.ts';
import type { SharedForest } from '../open/forest.ts';
import type { Picks } from '../open/template.ts';
import { checksOf } from './checks.ts';
import { type Sequence, wordsOf } from './packed.ts';
import { Packer } from './packer.ts';
import type { Prober } from './probe.ts';
import { hasTangle, type Tangle, tangleIn, tangleOf, withTangles } from './tangles.ts';

const MOST_TANGLES = 60;

/** The words of a forest, packed, and held to what the pipeline gives. */
export class PackedForest {
  sequence: Sequence;
  private readonly forest: SharedForest;
  private readonly prober: Prober;
  private tangles: readonly Tangle[];

  constructor(forest: SharedForest, prober: Prober) {
    this.forest = forest;
    this.prober = prober;
    // An article that only the singular has is so common that expecting it saves packing twice.
    this.tangles = forest.articles.map((choices) => tangleOf(choices, false));
    this.sequence = new Packer(forest, this.prober, this.tangles).pack();
    const checks = [...checksOf(forest)];
    while (this.mend(checks));
  }

  /**
   * If the pipeline gives other words than the forest has for any of these trees, finds the choice points that did it
   * together, packs again, and returns true.
   */
  mend(trees: readonly Picks[]): boolean {
    const isWrong = (picks: Picks): boolean => this.isWrong(picks);
    const found: Tangle[] = [];
    for (const picks of trees) {
      if (found.some((tangle) => hasTangle(picks, tangle)) || !isWrong(picks)) continue;
      found.push(tangleIn(picks, this.forest.choices, isWrong));
      if (this.prober.isSpent || this.tangles.length + found.length > this.forest.articles.length + MOST_TANGLES)
        throw new Entangled();
    }
    if (found.length === 0) return false;
    this.tangles = withTangles(this.tangles, found);
    this.sequence = new Packer(this.forest, this.prober, this.tangles).pack();
    return true;
  }

  private isWrong(picks: Picks): boolean {
    const { forms } = this.prober.run(picks);
    const held = wordsOf(this.sequence, picks);
    return held.length !== forms.length || held.some((form, i) => form !== forms[i]);
  }
}
