import type { DependencyTree, DependencyWord, Language } from '@kelma/core';
import { arrangeLines, chooseForms, emptyLine, type Line, ROW } from '@kelma/core/model';
import { chainWords, Pipeline, type Word } from '@kelma/core/plugin';
import { scramble } from '../scoring/scramble.ts';

/** A line as the rules ordered it, and the order that the treebank has. */
export interface OrderExample {
  readonly line: Line;
  readonly order: readonly number[];
}

/** A word's variants, and the one that the treebank has: -1 for the rules' own form. */
export interface ChoiceExample {
  readonly context: readonly number[];
  readonly variants: readonly string[];
  readonly chosen: number;
}

export interface Examples {
  readonly orders: OrderExample[];
  readonly choices: ChoiceExample[];
}

/** The sentence as a treebank with no XPOS, or no subtypes either, would have it. */
function coarsened(tree: DependencyTree, keepsSubtypes: boolean): DependencyTree {
  const words = tree.words.map((word) => ({
    ...word,
    xpos: undefined,
    deprel: keepsSubtypes ? word.deprel : word.deprel?.split(':')[0],
  }));
  return { ...tree, words };
}

/** Runs treebank sentences through a language's rules, so that the model learns from what it will be given. */
export class ExampleMaker {
  private readonly pipeline: Pipeline;
  private readonly random: () => number;
  private readonly room = emptyLine();

  constructor(language: Language, random: () => number) {
    this.pipeline = new Pipeline(language);
    this.random = random;
  }

  examplesOf(gold: DependencyTree): Examples {
    const { pipeline, random } = this;
    const { tree, originals } = scramble(gold, pipeline.language, 'shallow', random);
    const originalOf = (word: Word): DependencyWord =>
      originals[(word.source as DependencyWord).id - 1] as DependencyWord;
    const byPosition = (a: Word, b: Word): number => originalOf(a).id - originalOf(b).id;
    const chance = random();
    const imported = pipeline.import(chance < 0.3 ? coarsened(tree, chance < 0.15) : tree);
    const root = pipeline.syntax(imported.root);
    pipeline.agreement(root);
    pipeline.ordering(root);

    const examples: Examples = { orders: [], choices: [] };
    arrangeLines(root, this.room, ({ count, head, rows, after }, words) => {
      const order = words.toSorted(byPosition).map((word) => words.indexOf(word));
      const line = { count, head, rows: rows.slice(0, (count + 1) * ROW), after: after.slice(0, count) };
      examples.orders.push({ line, order });
      return order;
    });

    const first = chainWords(imported.words.toSorted(byPosition));
    pipeline.morphology(first);
    if (!first) return examples;
    chooseForms(first, pipeline.language, (word, variants, context) => {
      const written = originalOf(word).form?.replaceAll('’', "'");
      const form = written?.toLowerCase();
      // A variant that differs only in its capitals must match in them, and says nothing at the start of a sentence.
      const isMeant = (variant: string): boolean =>
        variant.toLowerCase() === word.form.toLowerCase()
          ? variant === written && word.position > 0
          : variant.toLowerCase() === form;
      const chosen = variants.findIndex(isMeant);
      if (chosen >= 0 || word.form.toLowerCase() === form) examples.choices.push({ context, variants, chosen });
      return variants[chosen] ?? word.form;
    });
    return examples;
  }
}
