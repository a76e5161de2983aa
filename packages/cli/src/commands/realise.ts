import type { Input } from '@kelma/core';
import { formatOf, INPUT_FORMATS } from '../input/formats.ts';
import { OUTPUT_FORMATS, table, WRITERS } from '../output.ts';
import { LANGUAGE_HELP, LANGUAGE_OPTIONS, openRealiser } from '../realiser.ts';
import { runOver } from '../run.ts';
import { oneOf, parseOptions } from '../usage.ts';

export const help: string = `Usage: kelma realise --lang NAME [OPTIONS] [FILE...]

Turns each tree into text. Without FILE, or for -, it reads standard input. A FILE may be gzipped (.gz).

${LANGUAGE_HELP}
  --from FORMAT    ${INPUT_FORMATS.join(', ')}; by default the file's extension decides, and else it is conllu
  --to FORMAT      ${OUTPUT_FORMATS.join(', ')}; by default text, one line for each input that is no document
  --keep-order     the words of UD input stay in the order of their IDs
  --rules-only     UD input is realised without the learned model
  --trace          what each stage and rule did, on standard error

A bad input gets "file:line: what is wrong" on standard error and an empty line; the others are still realised.`;

export async function run(args: string[]): Promise<number> {
  const { values, positionals } = parseOptions(args, {
    ...LANGUAGE_OPTIONS,
    from: { type: 'string' },
    to: { type: 'string', default: 'text' },
    'keep-order': { type: 'boolean' },
    'rules-only': { type: 'boolean' },
    trace: { type: 'boolean' },
  });
  const from = values.from === undefined ? undefined : oneOf('from', values.from, INPUT_FORMATS);
  const writer = WRITERS[oneOf('to', values.to, OUTPUT_FORMATS)];
  const files = (positionals.length > 0 ? positionals : ['-']).map((file) => ({
    file,
    format: from ?? formatOf(file),
  }));
  const realiser = await openRealiser(values, !values['rules-only']);
  const options = { keepOrder: values['keep-order'] };

  function trace(tree: Input): void {
    const { steps } = realiser.trace(tree, options);
    console.error(table(steps.map(({ stage, rule, word, change }) => [stage, word, `${change}  [${rule}]`])));
  }

  return runOver(files, {
    each(tree) {
      if (values.trace) trace(tree);
      return writer.write(realiser, tree, options);
    },
    skip: writer.skip,
    language: realiser.language,
    showsProgress: !process.stdout.isTTY && !values.trace,
  });
}
