import type { AdverbClass } from './adverbs.ts';
import type { CompoundParts } from './compounds.ts';
import type { KnownName } from './names.ts';
import type { Nominals } from './nominals.ts';
import type { NominalTables } from './tables.ts';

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

export interface LexiconDifferences {
  readonly nominals: Nominals;
  /** Nouns for people. Their feminines need not be listed. */
  readonly people?: ReadonlySet<string>;
  /** Nouns for places, whose relative is *where*. */
  readonly places?: ReadonlySet<string>;
  /** Nouns that are singular after *how much* and *all*. */
  readonly massNouns?: ReadonlySet<string>;
  /** Nouns that leave agreement to their complement: *la plupart* des élèves sont venus. */
  readonly quantifyingNouns?: ReadonlySet<string>;
  /** Nouns that are always plural: *vacances*. */
  readonly pluralNouns?: ReadonlySet<string>;
  readonly names?: ReadonlyMap<string, KnownName>;
  /** The first names that are feminine, among those that `names` lacks. */
  readonly feminineNames?: RegExp;
  /** Adjectives that stand before their noun. */
  readonly prenominalAdjectives?: ReadonlySet<string>;
  /** Others that treebanks mostly have there, for UD input. */
  readonly oftenPrenominal?: ReadonlySet<string>;
  readonly adverbs?: ReadonlyMap<string, AdverbClass>;
  /** Adverbs that follow the adjective or adverb that they grade: grande *demais*. */
  readonly lateAdverbs?: ReadonlySet<string>;
}
