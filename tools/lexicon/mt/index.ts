import { writeTables } from '../compiler.ts';
import { adjectiveTable, readAdjectives } from './adjectives.ts';
import { factTables, pluralTable, readNouns } from './nouns.ts';
import { readText } from './text.ts';
import { perfectTable, readVerbs, verbTable } from './verbs.ts';

export { check } from './check.ts';

export function compile(): void {
  const text = readText();
  const nouns = [...readNouns(text)];
  const verbs = readVerbs(text);
  writeTables('mt', 'inflections', {
    VERBS: verbTable(verbs),
    PERFECTS: perfectTable(verbs, text),
    PLURALS: pluralTable(nouns),
    ADJECTIVES: adjectiveTable(readAdjectives(text)),
  });
  writeTables('mt', 'facts', factTables(nouns));
}
