import { KelmaError, type Language, type Phrase, validatePhrase } from '@kelma/core';
import { uniformBigInt } from 'pure-rand/distribution/uniformBigInt';
import { xoroshiro128plus } from 'pure-rand/generator/xoroshiro128plus';
import { Compiler, type Decide } from './compile.ts';
import { type Choice, instantiate, type Picks, type Template } from './template.ts';
import type { OpenPhrase } from './types.ts';

/** All the phrase trees that an open tree stands for, with their shared parts held once. */
export interface Forest extends Iterable<Phrase> {
  /** How many trees there are. Two may have the same text. */
  readonly count: bigint;
  /** The tree with a number from 0 to `count` − 1. */
  at(index: bigint | number): Phrase;
  /** Trees drawn at random, each as likely as any other. The same seed gives the same trees. */
  sample(size: number, seed: number): Phrase[];
}

export class SharedForest implements Forest {
  readonly root: Template;
  /** Each choice point, after those that are inside it. */
  readonly choices: readonly Choice[];
  readonly articles: Compiler['articles'];
  private counts: bigint[] | undefined;

  constructor(tree: OpenPhrase, language?: Language, decide?: Decide) {
    const compiler = new Compiler(decide);
    this.root = compiler.compile(tree);
    this.choices = compiler.choices;
    this.articles = compiler.articles;
    this.validate(language);
  }

  get count(): bigint {
    return this.countOf(this.root);
  }

  at(index: bigint | number): Phrase {
    if ((typeof index !== 'bigint' && !Number.isInteger(index)) || index < 0 || index >= this.count) {
      throw new KelmaError(`${index} is not a whole number from 0 to ${this.count - 1n}`, { path: 'index' });
    }
    return this.tree(this.picksAt(BigInt(index)));
  }

  sample(size: number, seed: number): Phrase[] {
    const random = xoroshiro128plus(seed);
    // The generator's first numbers are alike for seeds that are alike.
    random.jump();
    return Array.from({ length: size }, () => this.at(uniformBigInt(random, 0n, this.count - 1n)));
  }

  *[Symbol.iterator](): Iterator<Phrase> {
    for (let index = 0n; index < this.count; index++) yield this.at(index);
  }

  tree(picks: Picks, tagged = false): Phrase {
    return instantiate(this.root, ({ id }) => picks[id] as number, tagged);
  }

  /** The picks of every tree, as an odometer turns: the last choice point of the sentence moves fastest. */
  *allPicks(): Generator<Picks> {
    const picks = new Uint16Array(this.choices.length);
    const turn = ({ choices }: Template): boolean =>
      choices.findLast(({ id, options }) => {
        const option = picks[id] as number;
        if (turn(options[option] as Template)) return true;
        picks[id] = (option + 1) % options.length;
        return picks[id] !== 0;
      }) !== undefined;
    do yield picks.slice();
    while (turn(this.root));
  }

  private picksAt(index: bigint): Picks {
    const picks = new Uint16Array(this.choices.length);
    const descend = (template: Template, number: bigint): void => {
      let rest = number;
      for (const choice of template.choices) {
        const count = this.countOf(choice);
        let own = rest % count;
        rest /= count;
        let option = 0;
        for (; own >= this.countOf(choice.options[option] as Template); option++) {
          own -= this.countOf(choice.options[option] as Template);
        }
        picks[choice.id] = option;
        descend(choice.options[option] as Template, own);
      }
    };
    descend(this.root, index);
    return picks;
  }

  private countOf(template: Template): bigint {
    if (!this.counts) {
      this.counts = [];
      for (const { options } of this.choices)
        this.counts.push(options.reduce((sum, each) => sum + this.countOf(each), 0n));
    }
    const { counts } = this;
    return template.choices.reduce((product, { id }) => product * (counts[id] as bigint), 1n);
  }

  /** Validates a few trees that between them hold every alternative. */
  private validate(language: Language | undefined): void {
    /** For each choice point, the first option that is not yet wholly seen. */
    const next = new Int32Array(this.choices.length);
    const wasTaken = new Uint8Array(this.choices.length);
    const isPending = (choice: Choice): boolean => {
      const { id, options } = choice;
      while (wasTaken[id] && !(options[next[id] as number] as Template).choices.some(isPending)) {
        next[id] = (next[id] as number) + 1;
        wasTaken[id] = 0;
      }
      return (next[id] as number) < options.length;
    };
    const pick = (choice: Choice): number => {
      if (!isPending(choice)) return 0;
      wasTaken[choice.id] = 1;
      return next[choice.id] as number;
    };
    do validatePhrase(instantiate(this.root, pick), language);
    while (this.root.choices.some(isPending));
  }
}

/** The forest of an open tree, to count or sample. To have choosers read its intents, use a ranker's `forest`. */
export function createForest(tree: OpenPhrase): Forest {
  return new SharedForest(tree);
}
