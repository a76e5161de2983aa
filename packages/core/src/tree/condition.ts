import { listOf, type OneOf } from './pattern.ts';
import type { Word } from './word.ts';

/** What patterns test most. `valueIn` reads these by their place in the list, which is quicker than by name. */
const COMMON = ['Class', 'place', 'Clause', 'VerbForm', 'PronType', 'lemma', 'Mood', 'Number', 'Case', 'Gender'];

/** More values than this are looked up, not compared one by one. */
const FEW = 8;

/** A pattern's demand on one field or feature of a word: `Mood: ['Ind', null]`. */
export class Condition {
  /** A word that lacks the feature passes. */
  readonly allowsNone: boolean;
  /** The pattern's next condition. */
  readonly next: Condition | undefined;
  private readonly name: string;
  private readonly field: number;
  /** The allowed values are in one of these three, by how many they are. */
  private readonly only: string | undefined;
  private readonly few: readonly string[] | undefined;
  private readonly many: ReadonlySet<string> | undefined;

  constructor(name: string, allowed: OneOf<string | null>, next?: Condition) {
    const values = listOf(allowed).filter((value) => value !== null);
    this.allowsNone = listOf(allowed).includes(null);
    this.next = next;
    this.name = name;
    this.field = COMMON.indexOf(name);
    this.only = values.length === 1 ? values[0] : undefined;
    this.few = values.length <= FEW ? values : undefined;
    this.many = values.length > FEW ? new Set(values) : undefined;
  }

  test(word: Word): boolean {
    return this.allows(this.valueIn(word));
  }

  allows(value: string | undefined): boolean {
    if (value === undefined) return this.allowsNone;
    const { only, few } = this;
    if (only !== undefined) return value === only;
    if (few === undefined) return this.many?.has(value) === true;
    for (let i = 0; i < few.length; i++) if (few[i] === value) return true;
    return false;
  }

  // biome-ignore format: a table
  private valueIn(word: Word): string | undefined {
    switch (this.field) {
      case 0: return word.Class;
      case 1: return word.place;
      case 2: return word.Clause;
      case 3: return word.VerbForm;
      case 4: return word.PronType;
      case 5: return word.lemma;
      case 6: return word.Mood;
      case 7: return word.Number;
      case 8: return word.Case;
      case 9: return word.Gender;
      default: return word.get(this.name);
    }
  }
}
