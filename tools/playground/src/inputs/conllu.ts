import { readConllu } from '@kelma/core';
import { sourceText } from '../examples.ts';
import { loadRealiser, loadRealiserWithModel } from '../languages.ts';
import type { State } from '../state.ts';
import { asKelmaError, type Fault, faultAtLine, INPUT_LIMIT, type Outcome, type Result, resultOf } from './outcome.ts';

export async function run(state: State): Promise<Outcome> {
  const { lang, order } = state;
  const text = sourceText(state, 'conllu');
  const realiser = await (order === 'model' ? loadRealiserWithModel : loadRealiser)(lang);
  const options = { keepOrder: order === 'given' };
  const results: Result[] = [];
  const faults: Fault[] = [];
  for await (const { line, tree, error } of readConllu([text])) {
    try {
      if (error) throw error;
      results.push(resultOf(lang, `Line ${line}`, { realiser, input: tree, options }));
    } catch (error) {
      faults.push(faultAtLine('conllu', text, asKelmaError(error), line));
    }
    if (results.length + faults.length === INPUT_LIMIT) break;
  }
  return { results, faults };
}
