import { writeFile } from 'node:fs/promises';
import { basename } from 'node:path';
import type { DependencyTree, Input } from '@kelma/core';
import { Evaluation, LEVELS, Report } from '@kelma/learn';
import { FileError, withFile } from '../faults.ts';
import { print } from '../output.ts';
import { LANGUAGE_HELP, LANGUAGE_OPTIONS, openRealiser } from '../realiser.ts';
import { runOver } from '../run.ts';
import { oneOf, parseOptions, UsageError, wholeNumber } from '../usage.ts';
import { runHere } from '../work.ts';

export const help: string = `Usage: kelma eval --lang NAME [OPTIONS] TREEBANK...

Scrambles each sentence of a CoNLL-U treebank, regenerates it, and prints the scores as JSON.

${LANGUAGE_HELP}
  --level LEVEL    ordered: lemmas and features, in order
                   shallow: the same, shuffled (the default)
                   bare: shallow without XPOS and without what agreement can restore
  --rules-only     without the learned model
  --words          compares FORM columns, as the shared tasks did for English, instead of texts
  --report FILE    also writes one HTML page: scores by length, errors by cause, the worst sentences
  --seed N         for the shuffling; by default 1`;

export async function run(args: string[]): Promise<number> {
  const { values, positionals } = parseOptions(args, {
    ...LANGUAGE_OPTIONS,
    level: { type: 'string', default: 'shallow' },
    'rules-only': { type: 'boolean' },
    report: { type: 'string' },
    words: { type: 'boolean' },
    seed: { type: 'string', default: '1' },
  });
  if (positionals.length === 0) throw new UsageError('a treebank is needed');
  const options = {
    level: oneOf('level', values.level, LEVELS),
    seed: wholeNumber('seed', values.seed, 0),
    words: values.words,
  };
  const realiser = await openRealiser(values, !values['rules-only']);
  const evaluation = new Evaluation(realiser, options);
  const report = values.report === undefined ? undefined : new Report(realiser, options.level);
  const each = (tree: Input): string => {
    const outcome = evaluation.add(tree as DependencyTree);
    report?.add(outcome);
    return '';
  };
  const files = positionals.map((file) => ({ file, format: 'conllu' }) as const);
  const status = await runOver(files, runHere({ each, skip: () => '' }), { showsProgress: true });
  const scores = evaluation.scores();
  if (scores.sentences === 0) throw new FileError(`${positionals.join(', ')}: no sentence to score`);
  await print(`${JSON.stringify(scores)}\n`);
  if (report && values.report) {
    const title = `${realiser.language.name}: ${positionals.map((file) => basename(file)).join(', ')}`;
    const file = values.report;
    await withFile(file, () => writeFile(file, report.toHtml(title, scores)));
  }
  return status;
}
