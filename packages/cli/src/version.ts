import { readFileSync } from 'node:fs';

/** The version of the command, which all of Kelma's packages share. */
export function version(): string {
  return JSON.parse(readFileSync(new URL('../package.json', import.meta.url), 'utf8')).version;
}
