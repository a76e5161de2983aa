import { pathToFileURL } from 'node:url';
import type { UserConfig } from 'tsdown';
import { tsImport } from 'tsx/esm/api';
import { LAZY_PATTERNS } from './build-patterns.ts';

/** How every build writes its files, so that a program starts quickly. */
export const QUICK_START: Pick<UserConfig, 'plugins' | 'outputOptions'> = {
  plugins: [
    {
      // A `*.prebuilt.ts` file works out constants from the repository, which users don't have.
      name: 'write prebuilt constants as their values',
      async load(id) {
        if (!id.endsWith('.prebuilt.ts')) return undefined;
        const constants = Object.entries(await tsImport(pathToFileURL(id).href, import.meta.url));
        return constants.map(([name, value]) => `export const ${name}: any = ${JSON.stringify(value)};`).join('\n');
      },
    },
    {
      // V8 reads a template twice, raw and cooked, and a lexicon is one of 200 kB.
      name: 'write generated tables as plain strings',
      transform: (code, id) =>
        id.endsWith('.generated.ts')
          ? code.replace(/(?<== )`([^`\\]*)`(?=;)/g, (_, table) => JSON.stringify(table))
          : undefined,
    },
    LAZY_PATTERNS,
  ],
  outputOptions: {
    // Each file costs Node most of a millisecond, so what one sentence needs is kept together.
    codeSplitting: {
      groups: [
        { name: 'core', test: /core[\\/]src[\\/](?!edit|model|ngrams|trained|diagram)(?!.*\.d\.ts$)/, priority: 1 },
        // Code that only names nouns must not load the compiler, so these stand apart, behind entries that only re-export.
        { name: 'noun', test: /messages[\\/]src[\\/]nouns[\\/]reference\.ts$/, priority: 1 },
        { name: 'compiler', test: /messages[\\/]src[\\/](?!index|adapter)(?!.*\.d\.ts$)/, priority: 0.5 },
        { name: 'i18next-plugin', test: /packages[\\/]i18next[\\/]src[\\/](?!index)(?!.*\.d\.ts$)/ },
        { name: 'command', test: /cli[\\/]src[\\/](?!commands.(?!realise)|learning|jobs|worker)(?!.*\.d\.ts$)/ },
      ],
    },
    // The types have the doc comments.
    comments: { jsdoc: false },
  },
};
