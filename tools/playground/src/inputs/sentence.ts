import { loadRealiser, PLUGINS, TAGS } from '../languages.ts';
import { sentenceTree } from '../sentence/tree.ts';
import type { State } from '../state.ts';
import { type Outcome, resultOf } from './outcome.ts';

export async function run(state: State): Promise<Outcome> {
  const results = TAGS.map(async (tag) =>
    resultOf(tag, PLUGINS[tag].name, { realiser: await loadRealiser(tag), input: sentenceTree(state, tag) }),
  );
  return { results: await Promise.all(results), faults: [] };
}
