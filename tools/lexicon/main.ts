import { existsSync } from 'node:fs';
import { parseArgs } from 'node:util';
import type { LexiconCompiler } from './compiler.ts';

const { values, positionals } = parseArgs({ allowPositionals: true, options: { check: { type: 'boolean' } } });
const entry = new URL(`./${positionals[0]}/index.ts`, import.meta.url);
if (positionals.length !== 1 || !existsSync(entry)) {
  console.error('usage: npm run lexicon -- LANGUAGE [--check]');
  process.exit(2);
}

const compiler: LexiconCompiler = await import(entry.href);
if (values.check) console.table(compiler.check());
else compiler.compile();
