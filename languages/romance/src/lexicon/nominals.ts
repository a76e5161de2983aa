import { changeEnding, matchEnding, memoise, packTable, type Word } from '@kelma/core/plugin';
import { type CompoundParts, inflectParts, splitCompound } from './compounds.ts';

/** The change of ending that leaves a word as it is. */
export const UNCHANGED = '=';

/** The gender of a noun that has one form for both: *élève*, *estudante*. */
export const EITHER_GENDER = 'Either';

/**
 * What the lexicon compiler learns about nouns and adjectives, as tables for `matchEnding`.
 * A form is given as a change of ending: `1ux` for *cheval*.
 */
export interface NominalTables {
  /** `Masc`, `Fem` or `Either`, for listed nouns and for endings that leave no doubt. */
  readonly GENDERS: string;
  /** The likeliest gender of any other ending. */
  readonly LIKELY_GENDERS?: string;
  readonly NOUN_PLURALS: string;
  readonly NOUN_FEMININES: string;
  readonly ADJECTIVE_PLURALS: string;
  readonly ADJECTIVE_FEMININES: string;
}

/** A table written by hand: `endingTable({ a: 'Fem', '^día': 'Masc' })`. A `^` marks a whole word, and `''` any word. */
export function endingTable(entries: Readonly<Record<string, string>>): string {
  return packTable(Object.entries(entries));
}

export interface NominalDifferences {
  readonly tables: NominalTables;
  readonly compounds?: CompoundParts;
  /** Adjectives of colour. With a second word they are invariable: *bleu clair*. */
  readonly colours?: ReadonlySet<string>;
  /** The endings of nouns for those who do something, whose feminine goes as an adjective's: *youtubeuse*. */
  readonly agentNouns?: RegExp;
  /** What an abbreviation adds in the plural: *CDs*. */
  readonly abbreviationPlural?: string;
}

const MAX_COMPOUND_LENGTH = 200;

const isAbbreviation = (word: string): boolean => /^\p{Lu}[\p{Lu}\d]+$/u.test(word);

/** *5 km*, *3 h*. */
const isUnit = (word: string): boolean => /^(?:[b-df-hj-np-tv-xzµ°]+|\d.*|min|ha)$/i.test(word);

function changed(table: string, word: string): string {
  const change = matchEnding(table, word.toLowerCase())?.value ?? UNCHANGED;
  const hasItsPlural = change === 's' && /[sx]$/.test(word);
  return change === UNCHANGED || hasItsPlural || !/\p{L}$/u.test(word) ? word : changeEnding(word, change);
}

function listed(table: string, word: string): string | undefined {
  return matchEnding(table, word.toLowerCase())?.whole ? changed(table, word) : undefined;
}

/** The gender and forms of nouns and adjectives: listed, by their endings, or by their parts. */
export class Nominals {
  /** `Masc`, `Fem` or `Either`, and whether that is more than a guess. */
  readonly gender: (noun: string) => { readonly value: string; readonly isSure: boolean };
  readonly pluralNoun: (noun: string) => string;
  /** *Actrice* for *acteur*. A noun that has no feminine stays as it is. */
  readonly feminineNoun: (noun: string) => string;
  readonly pluralAdjective: (adjective: string) => string;
  readonly feminineAdjective: (adjective: string) => string;
  /** The form of a noun that is said to be feminine, though the lexicon may know no woman by it. */
  private readonly asFeminine: (noun: string) => string;

  constructor({ tables, compounds = {}, colours, agentNouns, abbreviationPlural = '' }: NominalDifferences) {
    const split = (lemma: string) => (lemma.length > MAX_COMPOUND_LENGTH ? undefined : splitCompound(lemma, compounds));

    this.gender = memoise((noun) => {
      const lower = noun.toLowerCase();
      const known = matchEnding(tables.GENDERS, lower);
      const compound = known?.whole ? undefined : split(noun);
      if (compound) return compound.head ? this.gender(compound.head) : { value: 'Masc', isSure: true };
      if (known) return { value: known.value, isSure: known.whole || !isAbbreviation(noun) };
      return { value: matchEnding(tables.LIKELY_GENDERS ?? '', lower)?.value ?? 'Masc', isSure: false };
    });

    this.pluralNoun = memoise((noun) => {
      if (isAbbreviation(noun)) return noun + abbreviationPlural;
      if (isUnit(noun)) return noun;
      const compound = split(noun);
      if (!compound) return changed(tables.NOUN_PLURALS, noun);
      return listed(tables.NOUN_PLURALS, noun) ?? inflectParts(compound, (word) => this.pluralNoun(word));
    });

    this.feminineNoun = memoise((noun) => {
      if (this.gender(noun).value !== 'Masc' || isAbbreviation(noun)) return noun;
      const compound = split(noun);
      if (!compound) return changed(tables.NOUN_FEMININES, noun);
      const { head } = compound;
      if (!head || this.feminineNoun(head) === head) return listed(tables.NOUN_FEMININES, noun) ?? noun;
      return inflectParts(compound, (word) => (word === head ? this.feminineNoun : this.feminineAdjective)(word));
    });

    this.asFeminine = memoise((noun) => {
      const feminine = this.feminineNoun(noun);
      const isAgent = feminine === noun && agentNouns?.test(noun) && this.gender(noun).value === 'Masc';
      return isAgent ? this.feminineAdjective(noun) : feminine;
    });

    // *Franco-allemandes*; *bleu clair*; *prêtes à l'emploi*.
    const adjectiveForm = (table: string) =>
      memoise((adjective) => {
        if (isAbbreviation(adjective)) return adjective;
        const compound = split(adjective);
        if (!compound) return changed(table, adjective);
        const { pieces, inflected } = compound;
        const first = pieces[0] as string;
        if (colours?.has(first) || (pieces[1] === ' ' && compounds.links?.has(first))) return adjective;
        const changes = (place: number): boolean => place === inflected.length - 1;
        return (
          listed(table, adjective) ?? inflectParts(compound, (word, i) => (changes(i) ? changed(table, word) : word))
        );
      });
    this.pluralAdjective = adjectiveForm(tables.ADJECTIVE_PLURALS);
    this.feminineAdjective = adjectiveForm(tables.ADJECTIVE_FEMININES);
  }

  /** The form of a noun or adjective for its gender and number. */
  inflect({ lemma, upos, Gender, Number: number }: Word): string {
    const isNoun = upos === 'NOUN';
    const singular = Gender === 'Fem' ? (isNoun ? this.asFeminine : this.feminineAdjective)(lemma) : lemma;
    return number === 'Plur' ? (isNoun ? this.pluralNoun : this.pluralAdjective)(singular) : singular;
  }
}
