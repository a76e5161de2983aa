import { parseArgs } from 'node:util';
import { checkLaw, LAWS, readVocabulary } from '@kelma/testkit';
import { importLanguage, TAGS } from '../languages.ts';
import { fuzzFiles } from './files.ts';

const { values } = parseArgs({
  options: {
    trees: { type: 'string', default: '1000000' },
    files: { type: 'string', default: '1000000' },
    seed: { type: 'string', default: '1' },
  },
});
const seed = Number(values.seed);

for (const tag of TAGS) {
  const language = await importLanguage(tag);
  const vocabulary = readVocabulary(new URL(`../../languages/${tag}/cases/`, import.meta.url));
  const trees = Number(values.trees) / TAGS.length;
  const faults = await fuzzFiles(tag, Number(values.files) / TAGS.length, seed);
  for (const law of LAWS) {
    try {
      // The other laws realise each tree many times.
      checkLaw(law, language, vocabulary, { trees: Math.ceil(law === 'no crash' ? trees : trees / 100), seed });
    } catch (error) {
      faults.push((error as Error).message);
    }
  }
  console.log([`${tag}: ${faults.length} faults`, ...faults].join('\n\n'));
  if (faults.length > 0) process.exitCode = 1;
}
