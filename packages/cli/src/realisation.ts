import type { Input, Language } from '@kelma/core';
import { OUTPUT_FORMATS, table, WRITERS } from './output.ts';
import { type LanguageValues, openRealiser } from './realiser.ts';
import { oneOf } from './usage.ts';
import type { Work } from './work.ts';

/** The options of `kelma realise` that say what becomes of each input. */
export interface RealisationValues extends LanguageValues {
  readonly to: string;
  readonly 'keep-order'?: boolean;
  readonly 'rules-only'?: boolean;
  readonly trace?: boolean;
}

/** The work of `kelma realise`, which each thread sets up for itself. */
export async function openRealisation(values: RealisationValues): Promise<Work & { readonly language: Language }> {
  const writer = WRITERS[oneOf('to', values.to, OUTPUT_FORMATS)];
  const realiser = await openRealiser(values, !values['rules-only']);
  const options = { keepOrder: values['keep-order'] };

  function trace(tree: Input): void {
    const { steps } = realiser.trace(tree, options);
    console.error(table(steps.map(({ stage, rule, word, change }) => [stage, word, `${change}  [${rule}]`])));
  }

  return {
    language: realiser.language,
    each(tree) {
      if (values.trace) trace(tree);
      return writer.write(realiser, tree, options);
    },
    skip: writer.skip,
  };
}
