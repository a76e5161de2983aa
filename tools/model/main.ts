import { writeFileSync } from 'node:fs';
import { parseArgs } from 'node:util';
import { Progress } from '@kelma/cli';
import { parseConllu } from '@kelma/core';
import { trainModel } from '@kelma/learn';
import { readData } from '../data.ts';
import { generatedHeading } from '../generated.ts';
import { importLanguage } from '../languages.ts';
import { RECIPES } from './recipes.ts';

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { seed: { type: 'string', default: '1' } },
});
const [tag = ''] = positionals;
const recipe = RECIPES[tag];
if (!recipe) {
  console.error(`usage: npm run model -- ${Object.keys(RECIPES).join('|')} [--seed N]`);
  process.exit(2);
}

const treebank = recipe.flatMap((name) => parseConllu(readData(`ud/${tag}/${name}.conllu.gz`)));
const progress = new Progress();
const data = trainModel(await importLanguage(tag), treebank, {
  seed: Number(values.seed),
  onProgress: (share) => progress.show(`Training: ${Math.floor(100 * share)}%`),
});
progress.clear();
writeFileSync(
  new URL(`../../languages/${tag}/src/model.generated.ts`, import.meta.url),
  `${generatedHeading(`npm run model -- ${tag}`)}
import type { ModelData } from '@kelma/core/model';

export const data: ModelData = ${JSON.stringify(data, null, 2)};
`,
);
