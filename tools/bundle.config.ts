import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { defineConfig, type UserConfig } from 'tsdown';
import { QUICK_START } from './build-output.ts';

// The package `kelma`, which `npm install` of the repository's git URL gives: every workspace package in one.
const root = fileURLToPath(new URL('..', import.meta.url));
const { exports } = JSON.parse(readFileSync(`${root}package.json`, 'utf8'));

const libraries = Object.values<Record<string, string>>(exports).flatMap(
  ({ 'kelma-source': source, default: built }) =>
    source && built ? [[built.replace(/^\.\/dist\/|\.js$/g, ''), source]] : [],
);

/** The files that name a package in a string, to load it at run time. In the bundle, each is an entry of `kelma`. */
const NAMES_PACKAGES = /packages\/(cli\/src\/plugins|learn\/src\/plugin\/folder)\.ts$/;

const config: UserConfig = defineConfig({
  cwd: root,
  entry: { ...Object.fromEntries(libraries), kelma: 'tools/kelma.ts', worker: 'packages/cli/src/worker.ts' },
  platform: 'neutral',
  deps: { neverBundle: [/^node:/], alwaysBundle: [/^@kelma\//] },
  inputOptions: { resolve: { conditionNames: ['kelma-source', 'import', 'default'] } },
  // Only TypeScript's resolver knows `kelma-source`. The default takes a package's `dist`, if one is built, as a second copy.
  dts: { resolver: 'tsc' },
  ...QUICK_START,
  plugins: [
    QUICK_START.plugins,
    {
      name: 'name the entries of kelma',
      transform: (code, id) =>
        NAMES_PACKAGES.test(id.replaceAll('\\', '/'))
          ? code.replace(/(["'])@kelma\/(?:core\/(?=trained)|(?=(?:en|fr|de|pt-br|mt)\1))/g, '$1kelma/')
          : undefined,
    },
  ],
});

export default config;
