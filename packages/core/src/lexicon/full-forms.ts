import { composed } from '../characters.ts';
import { parseFeatures, parseUpos, writeFeatures } from '../conllu/columns.ts';
import { KelmaError } from '../errors.ts';
import type { Features } from '../tree/features.ts';
import type { Upos } from '../tree/tags.ts';
import type { LexiconEntry } from './user-lexicon.ts';

/** A row of a full-form table. */
export interface FullForm {
  readonly lemma: string;
  readonly form: string;
  readonly upos: Upos;
  readonly features: Features;
}

/** Reads a table of `lemma<TAB>form<TAB>UPOS<TAB>FEATS`. Blank lines and those that start with `#` are passed over. */
export function* readFullForms(text: string): Generator<FullForm> {
  for (const [i, row] of text.split(/\r\n?|\n/).entries()) {
    const content = composed(row.trim());
    if (content === '' || content.startsWith('#')) continue;
    const place = { line: i + 1 };
    const columns = content.split('\t').map((column) => column.trim());
    const [lemma, form, upos, features = '_'] = columns;
    if (!lemma || !form || !upos || columns.length > 4) {
      throw new KelmaError('expected lemma, form, UPOS and FEATS, with a tab between each two', place);
    }
    yield { lemma, form, upos: parseUpos(upos, place), features: parseFeatures(features, place) };
  }
}

/** Features of a row that say something of the word, not of the form. */
const LEXICAL = [
  'Countable',
  'Class',
  'Kind',
  'Aux',
  'Prefix',
  'Root',
  'Binyan',
  'HAspire',
  'Position',
  'Article',
  'Recipient',
];

/** Features of a row that say something of the row. */
const REMARKS = ['Variant', 'Sense', 'Inferred'];

/** Turns a full-form table into a lexicon. Of several forms for one cell, the first that is no `Variant` is used. */
export function parseLexicon(text: string): LexiconEntry[] {
  const words = new Map<string, FullForm[]>();
  for (const row of readFullForms(text)) {
    const key = `${row.lemma}\t${row.upos}`;
    if (!words.get(key)?.push(row)) words.set(key, [row]);
  }
  return [...words.values()].map(entryOf);
}

function entryOf(rows: FullForm[]): LexiconEntry {
  const { lemma, upos } = rows[0] as FullForm;
  const genders = new Set(rows.flatMap((row) => row.features.Gender ?? []));
  const lexical = (upos === 'NOUN' || upos === 'PROPN') && genders.size === 1 ? [...LEXICAL, 'Gender'] : LEXICAL;
  const features: Record<string, string | undefined> = {};
  const forms: Record<string, string> = {};
  for (const row of rows.sort((a, b) => Number('Variant' in a.features) - Number('Variant' in b.features))) {
    const pairs = Object.entries(row.features).filter(([name]) => !REMARKS.includes(name));
    const cell = pairs.filter(([name]) => !lexical.includes(name));
    for (const [name, value] of pairs) if (lexical.includes(name)) features[name] ??= value;
    // A row that only states a gender must not claim every cell for the lemma.
    if (cell.length > 0 || pairs.length === 0 || row.form !== lemma) {
      forms[writeFeatures(Object.fromEntries(cell))] ??= row.form;
    }
  }
  return { lemma, upos, features, forms };
}
