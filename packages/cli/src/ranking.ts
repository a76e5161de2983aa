import { type Input, KelmaError } from '@kelma/core';
import type { OpenInput, Ranked } from '@kelma/rank';
import type { Entry } from './input/formats.ts';
import type { OpenedLanguage } from './realiser.ts';

/** The best sentences for a frame, or for a tree with alternatives. */
export type Ranking = (input: Input, count: number) => Ranked[];

const OPENING_KEY = /"(?:oneOf|anyOrder|movable|intent)"\s*:/;

/** Whether an input leaves choices open. It is told from the text, so that plain trees never wait for the ranker. */
export function isOpen(entry: Entry): boolean {
  return 'frame' in entry || ('json' in entry && OPENING_KEY.test(entry.json));
}

export async function openRanking({ plugin, lexicon }: OpenedLanguage): Promise<Ranking> {
  const [{ createRanker }, ngrams] = await Promise.all([import('@kelma/rank'), plugin.loadNgrams()]);
  const ranker = ngrams && createRanker(plugin.language, ngrams, { lexicon });
  return (input, count) => {
    if (!ranker)
      throw new KelmaError(`${plugin.language.name} has no n-grams to choose with; its plugin exports no ngrams`);
    return ranker.best(input as OpenInput, count);
  };
}
