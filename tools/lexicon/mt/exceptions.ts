import { WORD_START } from '@kelma/core/plugin';

type Forms = readonly (string | undefined)[];

/** A word's entry in a table, if it needs one: its forms with commas between, less those that the rules guess. */
export function exceptionsOf(lemma: string, forms: Forms, guessed: Forms): [string, string][] {
  const entry = forms
    .map((form, i) => (form === guessed[i] ? '' : form))
    .join(',')
    .replace(/,+$/, '');
  return entry ? [[WORD_START + lemma, entry]] : [];
}
