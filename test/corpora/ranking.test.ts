import { describe, expect, it } from 'vitest';
import { orderAdjectives, restoreArticles } from '../../tools/ngrams/figures.ts';

describe.skipIf(!process.env.KELMA_DATA)('ranking unseen English', () => {
  it('restores more articles than the commonest choice does', () => {
    const figures = restoreArticles();
    console.log(figures);
    expect(figures.ranker).toBeGreaterThan(figures.commonest + 7);
  });

  it('orders two adjectives', () => {
    const figures = orderAdjectives();
    console.log(figures);
    expect(figures.nouns).toBe(86);
    expect(figures.ranker).toBeGreaterThan(76);
  });
});
