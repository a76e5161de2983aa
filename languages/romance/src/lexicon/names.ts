import { wordList } from '@kelma/core/plugin';

/** A name that the lexicon knows. */
export interface KnownName {
  readonly kind: 'person' | 'place';
  readonly gender: string;
  readonly number: string;
  /** Whether it goes with the definite article, if that is fixed: *la France*, but *Cuba*. */
  readonly hasArticle: boolean | undefined;
}

/** Lists for `wordSet`. */
export interface NameLists {
  /** Places that have the article, by gender and number. */
  readonly places: Partial<Record<'Masc' | 'Fem' | 'Masc Plur' | 'Fem Plur', string>>;
  /** Places that never have it. */
  readonly barePlaces: Partial<Record<'Masc' | 'Fem', string>>;
  /** First names whose gender their ending would get wrong. */
  readonly people: Partial<Record<'Masc' | 'Fem', string>>;
}

export function knownNames({ places, barePlaces, people }: NameLists): ReadonlyMap<string, KnownName> {
  const entries = (lists: Record<string, string>, kind: KnownName['kind'], hasArticle?: boolean) =>
    Object.entries(lists).flatMap(([features, names]) => {
      const [gender = 'Masc', number = 'Sing'] = wordList(features);
      const known: KnownName = { kind, gender, number, hasArticle };
      return wordList(names).map((name) => [name, known] as const);
    });
  return new Map([
    ...entries(people, 'person'),
    ...entries(barePlaces, 'place', false),
    ...entries(places, 'place', true),
  ]);
}
