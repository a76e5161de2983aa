import { changeEnding, matchEnding } from '@kelma/core/plugin';
import { doubled, isShort, regularPlural, withE, withIng, withS } from './regular.ts';

// An inflection class has one code for each form, with commas between: a change of ending, or one of these.
export const REGULAR = '*';
export const DOUBLING = '+';
/** The class of an adjective that takes *more* and *most*. */
export const PERIPHRASTIC = 'more';

/** How each form of a part of speech is made when it is regular, and the ending that follows a doubled letter. */
export type Cells = readonly (readonly [regular: (lemma: string) => string, ending: string])[];

const past = (verb: string): string => withE(verb, 'ed');

export const NOUN_CELLS: Cells = [[regularPlural, 'es']];

/** Third person, past, past participle, *-ing*. */
export const VERB_CELLS: Cells = [
  [withS, 'es'],
  [past, 'ed'],
  [past, 'ed'],
  [withIng, 'ing'],
];

export const DEGREE_CELLS: Cells = [
  [(word) => withE(word, 'er'), 'er'],
  [(word) => withE(word, 'est'), 'est'],
];

export function formsOfClass(lemma: string, name: string, cells: Cells): string[] {
  const codes = name.split(',');
  return cells.map(([regular, ending], i) => {
    const code = codes[i] ?? REGULAR;
    if (code === REGULAR) return regular(lemma);
    return code === DOUBLING ? doubled(lemma) + ending : changeEnding(lemma, code);
  });
}

export function pluralIn(table: string, noun: string): string {
  return formsOfClass(noun, matchEnding(table, noun)?.value ?? REGULAR, NOUN_CELLS)[0] as string;
}

const PREFIX = /^(?:.+-|re|un|over|under|out|mis|pre|co|de|up|down|auto|back|fore)(?=...)/;

/** A verb that the table lacks goes like the verb after its prefix: *unsend*, *re-run*, *unpin*. */
export function verbFormsIn(table: string, verb: string): string[] {
  const match = matchEnding(table, verb);
  const prefix = match?.whole || verb.length > 100 ? '' : (PREFIX.exec(verb)?.[0] ?? '');
  const stem = verb.slice(prefix.length);
  const name = (prefix ? matchEnding(table, stem) : match)?.value ?? REGULAR;
  return formsOfClass(stem, name, VERB_CELLS).map((form) => prefix + form);
}

/** The comparative and superlative, and whether they are the usual ones, rather than *more* and *most*. */
export function degreesIn(table: string, word: string): { readonly forms: string[]; readonly inflects: boolean } {
  const name = matchEnding(table, word)?.value;
  const forms = formsOfClass(word, name === undefined || name === PERIPHRASTIC ? REGULAR : name, DEGREE_CELLS);
  return { forms, inflects: name === undefined ? isShort(word) : name !== PERIPHRASTIC };
}
