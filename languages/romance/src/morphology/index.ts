import {
  capitalised,
  type Features,
  type Morphology,
  memoise,
  type Numbers,
  type Word,
  wordList,
} from '@kelma/core/plugin';
import type { Nominals } from '../lexicon/nominals.ts';
import type { PersonalPronouns } from '../lexicon/pronouns.ts';
import { cellOf, genderCell, type VerbTable } from './conjugation.ts';
import { paradigmsOf } from './paradigms.ts';

export interface MorphologyDifferences {
  readonly nominals: Nominals;
  readonly pronouns: PersonalPronouns;
  /** Determiners, pronouns and numerals that agree, from `agreeingWords`. Any other is invariable. */
  readonly agreeingWords: ReadonlyMap<string, readonly string[]>;
  readonly conjugate: (verb: string) => VerbTable;
  /** Without this, numbers are always in digits. */
  readonly numbers?: Numbers;
  /** For `paradigms`: a table for `matchEnding` of what a lemma may be, such as `NOUN ADJ`. */
  readonly likelyTags?: string;
  /** A form that the shared rules don't give, such as a short participle; nothing for any other word. */
  special?(word: Word): string | undefined;
  variants?(word: Word): readonly string[] | undefined;
}

/** A table from lines of masculine, feminine and their plurals, with commas between: `le la les les, un une des des`. */
export function agreeingWords(lines: string): ReadonlyMap<string, readonly string[]> {
  const rows = lines.split(',').map(wordList);
  return new Map(rows.map((forms) => [forms[0] as string, forms]));
}

const ordinalDigits = (digits: string, { Gender }: Word): string => digits + (Gender === 'Fem' ? 'ª' : 'º');

const DIGITS: Numbers = {
  cardinal: (value) => String(value),
  ordinal: (value, word) => ordinalDigits(String(value), word),
  ordinalDigits: (digits, _, word) => ordinalDigits(digits, word),
  range: (min, max) => `${min}–${max}`,
};

export function romanceMorphology(language: MorphologyDifferences): Morphology {
  const { nominals, pronouns, conjugate, special } = language;

  // *Met à jour*, and a lemma with a capital, go as their first word does.
  const tableOf = memoise((lemma): VerbTable => {
    const [first = '', ...rest] = lemma.split(' ');
    const lower = first.toLowerCase();
    const table = conjugate(lower);
    if (lower === lemma) return table;
    const restore = (form: string): string => [lower === first ? form : capitalised(form), ...rest].join(' ');
    return Object.fromEntries(Object.entries(table).map(([name, forms]) => [name, forms.map(restore)]));
  }, 3000);

  function inflect(word: Word): string {
    const { lemma } = word;
    switch (word.upos) {
      case 'NOUN':
      case 'ADJ':
        return nominals.inflect(word);
      case 'VERB':
      case 'AUX':
        return cellOf(tableOf(lemma), word) ?? lemma;
      case 'PRON':
        return pronouns.formOf(word) ?? language.agreeingWords.get(lemma)?.[genderCell(word)] ?? lemma;
      case 'DET':
      case 'NUM':
        return language.agreeingWords.get(lemma)?.[genderCell(word)] ?? lemma;
      default:
        return lemma;
    }
  }

  // A user who lists only the feminine, or only the plural, gets the feminine plural from it.
  function finish(word: Word, form: string, cell: Features): string {
    if (word.upos !== 'NOUN' && word.upos !== 'ADJ' && word.VerbForm !== 'Part') return form;
    if (word.Number !== 'Plur' || cell.Number || !cell.Gender) return form;
    return word.upos === 'NOUN' ? nominals.pluralNoun(form) : nominals.pluralAdjective(form);
  }

  return {
    inflect: special ? (word) => special(word) ?? inflect(word) : inflect,
    numbers: language.numbers ?? DIGITS,
    paradigms: (lemma, only) => paradigmsOf(lemma, only, language),
    finish,
    variants: language.variants,
  };
}
