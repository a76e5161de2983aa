import { parseFeatures } from '../conllu/columns.ts';
import type { Features } from '../tree/features.ts';
import type { Upos } from '../tree/tags.ts';
import type { CellRow } from './words.ts';

/** A part of speech and a combination of features. */
export interface Cell {
  readonly id: number;
  readonly upos: Upos;
  readonly features: Features;
  readonly count: number;
  readonly listedAs: number | undefined;
}

/** A feature is taken for granted where this share of the words that are like a word have it. */
const NEARLY_ALL = 0.9;

/** The cells of one part of speech. */
export class CellTable {
  /** The commonest first. */
  readonly cells: readonly Cell[];
  /** The features that any of them has, sorted as in FEATS. */
  readonly names: readonly string[];
  private readonly byColumn: ReadonlyMap<string, Cell>;

  constructor(rows: readonly CellRow[], only: Upos) {
    this.byColumn = new Map(
      rows.flatMap(([upos, column, count, listedAs], id) =>
        upos === only ? [[column, { id, upos, features: parseFeatures(column), count, listedAs }] as const] : [],
      ),
    );
    this.cells = [...this.byColumn.values()];
    this.names = [...new Set(this.cells.flatMap(({ features }) => Object.keys(features)))];
  }

  /** The cell of a FEATS column. */
  find(column: string): Cell | undefined {
    return this.byColumn.get(column);
  }

  /**
   * The first of `candidates` that has the given features and adds only what they leave unsaid. A finite verb always
   * has a mood, so one may be added; a noun with no possessor is complete as it is.
   */
  complete(given: Features, candidates: readonly Cell[]): Cell | undefined {
    const pairs = Object.entries(given);
    const groups = [this.cells, ...pairs.map(([name, value]) => this.cells.filter((cell) => has(cell, name, value)))];
    const expected = this.names.filter((name) =>
      groups.some((group) => total(group.filter(({ features }) => name in features)) > NEARLY_ALL * total(group)),
    );
    return candidates.find(
      (cell) =>
        pairs.every(([name, value]) => has(cell, name, value)) &&
        Object.keys(cell.features).every((name) => name in given || expected.includes(name)),
    );
  }
}

const total = (cells: readonly Cell[]): number => cells.reduce((sum, { count }) => sum + count, 0);

/** A cell of `Gender=Fem,Masc` has either. */
function has({ features }: Cell, name: string, value: string | undefined): boolean {
  return features[name] === value || features[name]?.split(',').includes(value as string) === true;
}
