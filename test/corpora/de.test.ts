import { expect, it } from 'vitest';
import { check } from '../../tools/lexicon/de/index.ts';
import { describeFloors } from './figures.ts';

describeFloors('de', [
  { level: 'shallow', atLeast: { bleu: 73 } },
  { level: 'shallow', rulesOnly: true, atLeast: { bleu: 71 } },
  { level: 'bare', atLeast: { bleu: 71 } },
  { level: 'ordered', atLeast: { forms: 98 } },
]);

it.skipIf(!process.env.KELMA_DATA)(
  'inflects German words that are left out of the lexicon',
  { timeout: 120_000 },
  () => {
    const scores = check();
    expect(scores.gender).toBeGreaterThan(90);
    expect(scores['noun forms']).toBeGreaterThan(93);
    expect(scores['verb forms']).toBeGreaterThan(97);
    expect(scores['adjective forms']).toBeGreaterThan(97);
  },
);
