import { expect, it } from 'vitest';
import { check } from '../../tools/lexicon/mt/index.ts';
import { describeFloors } from './figures.ts';

describeFloors('mt', [
  { level: 'shallow', atLeast: { bleu: 83 } },
  { level: 'shallow', rulesOnly: true, atLeast: { bleu: 78 } },
  { level: 'ordered', atLeast: { forms: 99 } },
]);

it.skipIf(!process.env.KELMA_DATA)('inflects Maltese words as the reference lexicons do', { timeout: 120_000 }, () => {
  const { camilleri, unimorph, gender, tokens } = check();
  expect(camilleri).toBeGreaterThanOrEqual(99);
  expect(unimorph).toBeGreaterThanOrEqual(98);
  expect(gender).toBeGreaterThanOrEqual(98);
  expect(tokens).toBeGreaterThanOrEqual(85);
});
