import { basename, dirname, resolve } from 'node:path';
import { KelmaError, type Language } from '@kelma/core';
import { isRecord } from '@kelma/core/plugin';
import { checkResources, type Finding } from '@kelma/i18next';
import { describeFault } from '../faults.ts';
import { readLexicons } from '../input/lexicons.ts';
import { parseJson } from '../input/parse-json.ts';
import { readText } from '../input/text.ts';
import { print } from '../output.ts';
import { loadPlugin } from '../plugins.ts';
import { LANGUAGE_HELP, LANGUAGE_OPTIONS } from '../realiser.ts';
import { parseOptions, UsageError } from '../usage.ts';

export const help: string = `Usage: kelma check [OPTIONS] FILE...

Finds the faults in i18next resource files: bad syntax, and nouns whose gender had to be guessed.
A file's language is read from its path (fr/shop.json, fr.json) or its top keys, unless --lang gives it.

${LANGUAGE_HELP}
  --with NOUN      also print each message with this noun, for one and for two; may be repeated
  --prefix TEXT    what opens a placeholder, if not {{
  --suffix TEXT    what closes it, if not }}

Each fault is a line "file: key: what is wrong" on standard error, and makes the exit status 1.`;

const LANGUAGE_NAMES = new Intl.DisplayNames('en', { type: 'language', fallback: 'none' });

function isTag(name: string): boolean {
  return /^[a-z]{2}(?:[-_](?:[a-z]{2}|[a-z]{4}|\d{3})){0,2}$/i.test(name) && !!LANGUAGE_NAMES.of(name.slice(0, 2));
}

/** The resources of one language in a file, and what its keys start with. */
interface Section {
  readonly tag: string;
  readonly resources: unknown;
  readonly keyPrefix: string;
}

function sectionsOf(file: string, resources: unknown, given: string | undefined): Section[] {
  const folder = dirname(resolve(file));
  const names = [basename(folder), ...basename(file).split('.').slice(0, -1), basename(dirname(folder))];
  const tag = given ?? names.find(isTag);
  if (tag) return [{ tag, resources, keyPrefix: '' }];
  const entries = isRecord(resources) ? Object.entries(resources) : [];
  if (entries.length > 0 && entries.every(([key, value]) => isTag(key) && isRecord(value))) {
    return entries.map(([key, value]) => ({ tag: key, resources: value, keyPrefix: `${key}.` }));
  }
  throw new Error('neither its path nor its keys name a language: give --lang');
}

/** A project has files in languages that Kelma lacks, which are fine as long as they use no grammar. */
async function languageIfAny(tag: string): Promise<Language | undefined> {
  try {
    return (await loadPlugin(tag)).language;
  } catch (error) {
    if (error instanceof UsageError) return undefined;
    throw error;
  }
}

export async function run(args: string[]): Promise<number> {
  const { values, positionals: files } = parseOptions(args, {
    ...LANGUAGE_OPTIONS,
    with: { type: 'string', multiple: true },
    prefix: { type: 'string' },
    suffix: { type: 'string' },
  });
  if (files.length === 0) throw new UsageError('a resource file is needed');
  if (values.with?.some((noun) => noun.trim() === '')) throw new UsageError('--with needs a noun');
  if (values.lexicon && !values.lang) throw new UsageError('--lexicon needs --lang');
  const given = values.lang === undefined ? undefined : (await loadPlugin(values.lang)).language;
  const lexicon = given && values.lexicon && (await readLexicons(values.lexicon, given));
  const interpolation = { prefix: values.prefix, suffix: values.suffix };
  let status = 0;

  for (const file of files) {
    try {
      const [namespace] = basename(file).split('.');
      for (const { tag, resources, keyPrefix } of sectionsOf(file, parseJson(await readText(file)), values.lang)) {
        const options = { namespace, interpolation, lexicon, examples: values.with };
        const { faults, examples } = checkResources(resources, given ?? (await languageIfAny(tag)), options);
        const line = ({ key, text }: Finding): string =>
          describeFault(file, undefined, new KelmaError(text, { path: keyPrefix + key }));
        await print(examples.map((example) => `${line(example)}\n`).join(''));
        for (const fault of faults) console.error(line(fault));
        if (faults.length > 0) status = 1;
      }
    } catch (error) {
      console.error(describeFault(file, undefined, error));
      status = 1;
    }
  }
  return status;
}
