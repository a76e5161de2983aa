import { readFileSync } from 'node:fs';
import { defineConfig } from 'tsdown';
import { QUICK_START } from './tools/build-output.ts';

// Every package builds with this file: its entry points are the sources that its `exports` name.
const { exports } = JSON.parse(readFileSync('package.json', 'utf8'));

export default defineConfig({
  cwd: process.cwd(),
  entry: Object.values<Record<string, string>>(exports).flatMap((entry) => entry['kelma-source'] ?? []),
  platform: 'neutral',
  deps: { neverBundle: [/^node:/] },
  dts: true,
  ...QUICK_START,
});
