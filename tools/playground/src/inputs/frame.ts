import { createRanker } from '@kelma/rank';
import { sourceText } from '../examples.ts';
import { loadRealiser, oncePerLanguage, PLUGINS } from '../languages.ts';
import type { State } from '../state.ts';
import { asKelmaError, faultAtLine, type Outcome, resultOf } from './outcome.ts';

const ALTERNATIVES = 6;

const loadRanker = oncePerLanguage(async (tag) => {
  const [language, { ngrams }] = await Promise.all([PLUGINS[tag].language(), PLUGINS[tag].ngrams()]);
  return createRanker(language, ngrams);
});

export async function run(state: State): Promise<Outcome> {
  const { lang } = state;
  const text = sourceText(state, 'frame');
  const [ranker, realiser] = await Promise.all([loadRanker(lang), loadRealiser(lang)]);
  try {
    const results = ranker.best(text, ALTERNATIVES).map(({ tree, score, scores }, i) => ({
      ...resultOf(lang, `${i + 1}`, { realiser, input: tree }),
      score,
      scores,
    }));
    return { results, faults: [] };
  } catch (error) {
    return { results: [], faults: [faultAtLine('frame', text, asKelmaError(error))] };
  }
}
