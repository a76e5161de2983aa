import { expect, it } from 'vitest';
import { check } from '../../tools/lexicon/en/index.ts';
import { describeFloors } from './figures.ts';

describeFloors('en', [
  { level: 'shallow', atLeast: { bleu: 87 } },
  { level: 'shallow', rulesOnly: true, atLeast: { bleu: 80 } },
  { treebank: 'ewt23-dev', words: true, atLeast: { bleu: 86.5 } },
  { level: 'bare', atLeast: { bleu: 85 } },
  { level: 'ordered', atLeast: { verbatim: 52 } },
]);

it.skipIf(!process.env.KELMA_DATA)('inflects English words that are left out of the lexicon', () => {
  const { nouns, verbs } = check();
  expect(nouns).toBeGreaterThan(96);
  expect(verbs).toBeGreaterThan(96);
});
