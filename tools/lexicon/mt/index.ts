import { writeGenerated } from '../../generated.ts';
import { adjectiveTable, readAdjectives } from './adjectives.ts';
import { factTables, pluralTable, readNouns } from './nouns.ts';
import { readText } from './text.ts';
import { perfectTable, readVerbs, verbTable } from './verbs.ts';

export { check } from './check.ts';

export function compile(): void {
  const write = (name: string, constants: Record<string, string>): void =>
    writeGenerated(`languages/mt/src/lexicon/${name}.generated.ts`, 'npm run lexicon -- mt', constants);
  const text = readText();
  const nouns = [...readNouns(text)];
  const verbs = readVerbs(text);
  write('inflections', {
    VERBS: verbTable(verbs),
    PERFECTS: perfectTable(verbs, text),
    PLURALS: pluralTable(nouns),
    ADJECTIVES: adjectiveTable(readAdjectives(text)),
  });
  write('facts', factTables(nouns));
}
