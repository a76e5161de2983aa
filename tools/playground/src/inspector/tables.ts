import type { DependencyWord, Paradigm } from '@kelma/core';

/** Forms that differ only in the features that agreement and government give: a tense, say. */
export interface Table {
  readonly title: string;
  readonly rows: { readonly label: string; readonly form: string; readonly isUsed: boolean }[];
}

const ROW_FEATURES = ['Case', 'Person', 'Gender', 'Number'];

/** The spelling is not enough: *kaufen* is an infinitive and four finite forms. */
function fills({ form = '', feats = {} }: DependencyWord, cell: Paradigm['cells'][number]): boolean {
  const agrees = Object.entries(cell.features).every(([name, value]) => (feats[name] ?? value) === value);
  return agrees && form.toLowerCase() === cell.form.toLowerCase();
}

/** `uses` are the sentence's own words with this lemma. */
export function tablesOf({ cells }: Paradigm, uses: readonly DependencyWord[]): Table[] {
  const tables = new Map<string, Table>();
  for (const cell of cells) {
    const { features, form } = cell;
    const isUsed = uses.some((word) => fills(word, cell));
    const title = Object.entries(features)
      .filter(([name, value]) => !ROW_FEATURES.includes(name) && value !== 'Fin')
      .map(([name, value]) => `${name}=${value}`)
      .join(' ');
    const table = tables.get(title) ?? { title, rows: [] };
    table.rows.push({ label: ROW_FEATURES.flatMap((name) => features[name] ?? []).join(' '), form, isUsed });
    tables.set(title, table);
  }
  return [...tables.values()];
}
