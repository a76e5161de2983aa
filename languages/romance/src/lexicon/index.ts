import { memoise, type PluginLexicon, type Word } from '@kelma/core/plugin';
import type { KnownName } from './names.ts';
import { EITHER_GENDER, type Nominals } from './nominals.ts';

/** What an adverb does, which decides where it stands. One with no class is of manner. */
export type AdverbClass =
  /** *Cependant*: opens the clause. */
  | 'linking'
  /** *Probablement*. */
  | 'sentence'
  /** *Pas*, *jamais*. */
  | 'negative'
  /** *Souvent*, *déjà*. */
  | 'frequency'
  /** *Très*, *bien*. */
  | 'degree'
  /** *Même*, *seulement*: stands before a whole phrase. */
  | 'focus'
  | 'time'
  | 'place';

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
}

interface NounFacts {
  readonly gender: string;
  readonly number: string | undefined;
  readonly kind: string | undefined;
  readonly class: string | undefined;
  /** It has a masculine and a feminine, in one form or two. */
  readonly varies: boolean;
}

export function romanceLexicon(language: LexiconDifferences): PluginLexicon {
  const { nominals, people, massNouns, pluralNouns, names, feminineNames } = language;
  let feminines: ReadonlySet<string> | undefined;

  const nounFacts = memoise((lemma): NounFacts => {
    feminines ??= new Set([...(people ?? [])].map((noun) => nominals.feminineNoun(noun)));
    const gender = nominals.gender(lemma).value;
    const first = (lemma.split(' ', 1)[0] as string).toLowerCase();
    const isEither = gender === EITHER_GENDER;
    const isPerson = people?.has(first) || feminines.has(first) || (isEither && /..ist[ea]$/.test(first));
    return {
      gender: gender === EITHER_GENDER ? 'Masc' : gender,
      number: pluralNouns?.has(first) ? 'Plur' : undefined,
      kind: isPerson ? 'person' : language.places?.has(first) ? 'place' : undefined,
      class: massNouns?.has(first) ? 'mass' : language.quantifyingNouns?.has(first) ? 'quantifying' : undefined,
      varies: isPerson && (isEither || nominals.feminineNoun(lemma) !== lemma),
    };
  });

  // *La France*; *la Banque mondiale*; *Marie Curie*.
  const nameFacts = memoise((name): KnownName | string => {
    const known = names?.get(name);
    if (known) return known;
    const first = name.split(/[ -]/, 1)[0] as string;
    const person = names?.get(first);
    if (person) return person.gender;
    const asNoun = nominals.gender(first);
    const isFeminine = feminineNames?.test(first) || (first !== name && asNoun.isSure && asNoun.value === 'Fem');
    return isFeminine ? 'Fem' : 'Masc';
  });

  function describeNoun(noun: Word): void {
    const facts = nounFacts(noun.lemma);
    // Marie est *étudiante*: agreement decides.
    const isPredicate = noun.base === 'xcomp' || noun.base === 'appos' || (noun.source && noun.Clause);
    if (!(facts.varies && isPredicate && !noun.find('case'))) noun.Gender ??= facts.gender;
    if (noun.Gender === 'Neut') noun.Gender = facts.gender;
    noun.Kind ??= facts.kind;
    const countable = noun.get('Countable');
    noun.Class ??= countable === undefined ? facts.class : countable === 'No' ? 'mass' : undefined;
    if (facts.number && !noun.source) noun.Number = facts.number;
  }

  function describeName(name: Word): void {
    const facts = nameFacts(name.lemma);
    if (typeof facts === 'string') name.Gender ??= facts;
    else if (name.Kind === undefined || name.Kind === facts.kind) {
      name.Kind = facts.kind;
      name.Gender ??= facts.gender;
      name.Number ??= facts.number;
      if (facts.hasArticle !== undefined) name.Class ??= facts.hasArticle ? 'with article' : 'without article';
    }
    const article = name.get('Article');
    if (article) name.Class = article === 'No' ? 'without article' : 'with article';
  }

  function describeAdjective(adjective: Word): void {
    const { lemma, source } = adjective;
    const position = adjective.get('Position');
    const isListed = language.prenominalAdjectives?.has(lemma) || (source && language.oftenPrenominal?.has(lemma));
    if (position === undefined ? isListed : position === 'Pre') adjective.Class ??= 'prenominal';
  }

  return {
    describe(word) {
      switch (word.upos) {
        case 'NOUN':
          return describeNoun(word);
        case 'PROPN':
          return describeName(word);
        case 'ADJ':
          return describeAdjective(word);
        case 'ADV':
          word.Class ??= language.adverbs?.get(word.lemma.replace('’', "'"));
      }
    },
    knowsGender: (lemma) => names?.has(lemma) === true || nominals.gender(lemma).isSure,
  };
}
