import { inflectParts, splitCompound } from '../lexicon/compounds.ts';
import type { NominalDifferences } from '../lexicon/differences.ts';
import { genderOf } from '../lexicon/gender.ts';
import { isAbbreviation, isUnit } from '../lexicon/shapes.ts';
import { changed, listed } from '../lexicon/tables.ts';
import { formOfAdjective } from './adjectives.ts';

// *Chevaux*, *pommes de terre*; *CDs*, but *km*.
export function pluralOfNoun(noun: string, language: NominalDifferences): string {
  const { tables, compounds, abbreviationPlural = '' } = language;
  if (isAbbreviation(noun)) return noun + abbreviationPlural;
  if (isUnit(noun)) return noun;
  const compound = splitCompound(noun, compounds);
  if (!compound) return changed(tables.NOUN_PLURALS, noun);
  return listed(tables.NOUN_PLURALS, noun) ?? inflectParts(compound, (word) => pluralOfNoun(word, language));
}

// *Actrice*, *directrice générale*. A noun that has no feminine stays as it is.
export function feminineOfNoun(noun: string, language: NominalDifferences): string {
  const { tables, compounds } = language;
  if (genderOf(noun, language).value !== 'Masc' || isAbbreviation(noun)) return noun;
  const compound = splitCompound(noun, compounds);
  if (!compound) return changed(tables.NOUN_FEMININES, noun);
  const { head } = compound;
  if (!head || feminineOfNoun(head, language) === head) return listed(tables.NOUN_FEMININES, noun) ?? noun;
  return inflectParts(compound, (word) =>
    word === head ? feminineOfNoun(word, language) : formOfAdjective(word, tables.ADJECTIVE_FEMININES, language),
  );
}

// *Youtubeuse*: a noun that is said to be feminine, though the lexicon may know no woman by it.
export function nounAsFeminine(noun: string, language: NominalDifferences): string {
  const feminine = feminineOfNoun(noun, language);
  const isAgent = feminine === noun && genderOf(noun, language).value === 'Masc' && language.agentNouns?.test(noun);
  return isAgent ? formOfAdjective(noun, language.tables.ADJECTIVE_FEMININES, language) : feminine;
}
