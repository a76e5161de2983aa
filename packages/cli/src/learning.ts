import { basename } from 'node:path';
import type { DependencyTree } from '@kelma/core';
import type { FullForm } from '@kelma/core/plugin';
import { type LanguageOptions, type Learned, learnLanguage, nameOf, parseFormTable } from '@kelma/learn';
import { describeFault, FileError, withFile } from './faults.ts';
import { readEntries, treeOf } from './input/formats.ts';
import { readText } from './input/text.ts';
import { Progress } from './progress.ts';
import { UsageError } from './usage.ts';

/** A tag as BCP 47 writes it: `pt-BR` for `pt_br`. */
export function checkedTag(given: string): string {
  try {
    return new Intl.Locale(given.replaceAll('_', '-')).baseName;
  } catch {
    throw new UsageError(`"${given}" is not a language tag, such as cy or pt-BR`);
  }
}

/** UD names its files by language: `cy_ccg-ud-train.conllu`. */
export function tagOfTreebank(file: string): string | undefined {
  const [, tag] = /^([a-z]{2,3})_\w+-ud-/.exec(basename(file)) ?? [];
  return tag && nameOf(tag) ? tag : undefined;
}

/** A bad sentence is reported and left out. A file that can't be read to its end stops the training. */
async function readTreebanks(files: readonly string[]): Promise<{ trees: DependencyTree[]; faults: number }> {
  const trees: DependencyTree[] = [];
  let faults = 0;
  for (const file of files) {
    const before = trees.length;
    await withFile(file, async () => {
      for await (const entries of readEntries(file, 'conllu')) {
        for (const entry of entries) {
          try {
            trees.push(treeOf(entry) as DependencyTree);
          } catch (error) {
            console.error(describeFault(file, entry.line, error));
            faults++;
          }
        }
      }
    });
    if (trees.length === before) throw new FileError(`${file}: no sentence to learn from`);
  }
  return { trees, faults };
}

/** Learns a language from files, and says on standard error how far it is. The status is 1 if a sentence was bad. */
export async function learnFrom(
  treebanks: readonly string[],
  tables: readonly string[],
  options: Pick<LanguageOptions, 'tag' | 'name'>,
): Promise<{ learned: Learned; treebank: DependencyTree[]; status: number }> {
  const { trees, faults } = await readTreebanks(treebanks);
  const rows: FullForm[][] = [];
  for (const file of tables) rows.push(await withFile(file, async () => parseFormTable(await readText(file))));
  const words = trees.reduce((sum, tree) => sum + tree.words.length, 0);
  console.error(`Read ${trees.length} sentences, ${words} words.`);

  const progress = new Progress();
  let current: string | undefined;
  function onProgress(step: string, share: number): void {
    if (step !== current) {
      progress.clear();
      console.error(`Learning ${step}`);
    }
    current = step;
    progress.show(`${Math.floor(100 * share)}%`);
  }
  const learn = (): Learned => learnLanguage(trees, { ...options, lexicon: rows.flat(), onProgress });
  const learned = await withFile(treebanks.join(', '), learn).finally(() => progress.clear());
  return { learned, treebank: trees, status: faults > 0 ? 1 : 0 };
}
