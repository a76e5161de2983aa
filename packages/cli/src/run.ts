import type { Language } from '@kelma/core';
import { describeFault, reportNotes } from './faults.ts';
import { type Entry, type InputFormat, readEntries } from './input/formats.ts';
import { print } from './output.ts';
import { Progress } from './progress.ts';

/** What a command does with each input. Both functions return what to print. */
export interface Work {
  each(tree: NonNullable<Entry['tree']>): string;
  skip(fault: string): string;
  /** For a format that spells out the small words of a language. */
  readonly language?: Language;
  /** Progress would be written over by output to the same terminal. */
  readonly showsProgress: boolean;
}

/** Streams the inputs of each file through `work`. A fault is reported and costs only its input. Returns the exit status. */
export async function runOver(files: readonly { file: string; format: InputFormat }[], work: Work): Promise<number> {
  const progress = new Progress(work.showsProgress);
  let status = 0;
  let count = 0;
  const report = (file: string, line: number | undefined, error: unknown): string => {
    const fault = describeFault(file, line, error);
    progress.clear();
    console.error(fault);
    status = 1;
    return fault;
  };
  const attempt = (file: string, { line, tree, notes, error }: Entry): string => {
    if (notes?.length) {
      progress.clear();
      reportNotes(file, notes);
    }
    try {
      if (error) throw error;
      return work.each(tree);
    } catch (thrown) {
      return work.skip(report(file, line, thrown));
    }
  };

  for (const { file, format } of files) {
    let line: number | undefined;
    try {
      for await (const entries of readEntries(file, format, work.language)) {
        await print(entries.map((entry) => attempt(file, entry)).join(''));
        line = entries.at(-1)?.line ?? line;
        count += entries.length;
        progress.show(`${count} sentences`);
      }
    } catch (error) {
      report(file, line ?? ((error as NodeJS.ErrnoException).syscall ? undefined : 1), error);
    }
  }
  progress.clear();
  return status;
}
