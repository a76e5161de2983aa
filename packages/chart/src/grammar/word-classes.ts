import type { OpenPhrase } from '@kelma/rank';
import type { Bag } from '../chart/bag.ts';
import type { Description } from '../descriptions.ts';
import type { Predicate } from '../semantics.ts';
import { PROPERTIES } from './properties.ts';
import type { PlainEntry, WordClass } from './types.ts';

export const WORD_CLASSES: readonly WordClass[] = [
  'verb',
  'noun',
  'name',
  'adjective',
  'adverb',
  'preposition',
  'conjunction',
];

/** A word as it enters the chart, with any predicates that it covers beyond its entry's. */
export interface Use {
  /** An argument `x` of the input is `'?x'` in it. */
  readonly category: Description;
  readonly phrase: OpenPhrase;
  readonly more?: bigint;
}

const ROLES = ['subject', 'object', 'indirectObject'];
const ORDER_OF_NEEDS = [1, 2, 0];

const isArgument = ({ name, args }: Predicate): boolean => /^arg[123]$/.test(name) && args.length === 2;
const isSetting =
  (field: string) =>
  ({ name }: Predicate): boolean =>
    PROPERTIES.get(name)?.field === field;

/** A verb's participants are its further arguments, or those of `arg1` to `arg3`: of its entry, or else of the input. */
function verb(word: string, covered: readonly Predicate[], bag: Bag): Use {
  const [index = '', ...direct] = covered[0]?.args ?? [];
  const isFree = direct.length === 0 && !covered.some(isArgument);
  const links = (isFree ? bag.about(index) : covered).filter((each) => isArgument(each) && each.args[0] === index);
  const chosen = ROLES.map((_, i) => links.find(({ name }) => name === `arg${i + 1}`));
  const participants = ROLES.map((_, i) => direct[i] ?? chosen[i]?.args[1]);
  const needs = ORDER_OF_NEEDS.reduceRight<Description>((rest, i) => {
    const participant = participants[i];
    return participant === undefined ? rest : { role: ROLES[i] as string, index: `?${participant}`, rest };
  }, null);
  const finite = bag.about(index).some(isSetting('tense'));
  const passive = !participants[0] && participants[1] && !bag.about(index).some(isSetting('mood'));
  return {
    category: { cat: 'clause', index: `?${index}`, needs, finite, gap: null, unsaid: null },
    phrase: { type: 'clause', verb: word, ...(passive && { passive: true }) },
    more: bag.coverageOf(chosen.filter((link) => link !== undefined)),
  };
}

/** Where the input says nothing of a noun's article, the ranker chooses. */
function noun(word: string, index: string, bag: Bag, proper: boolean): Use {
  const about = bag.about(index);
  const isDetermined = proper || about.some((each) => isSetting('det')(each) || ['poss', 'card'].includes(each.name));
  return {
    // A pronoun for it must agree with one word, so its synonyms are kept apart.
    category: { cat: 'np', index: `?${index}`, takes: 'all', ...(bag.mentionsOf(index) > 1 && { word }) },
    phrase: {
      type: 'np',
      head: word,
      ...(proper && { proper }),
      ...(!isDetermined && { det: { oneOf: ['definite', 'indefinite'] } }),
    },
  };
}

function useOf(word: string, wordClass: WordClass, covered: readonly Predicate[], bag: Bag): Use {
  const [index = '', second = null] = covered[0]?.args ?? [];
  switch (wordClass) {
    case 'verb':
      return verb(word, covered, bag);
    case 'noun':
    case 'name':
      return noun(word, index, bag, wordClass === 'name');
    case 'adjective':
    case 'adverb': {
      const type = wordClass === 'adjective' ? 'adj' : 'adv';
      return {
        category: { cat: type, index: `?${second ?? index}`, own: second && `?${index}` },
        phrase: { type, head: word },
      };
    }
    case 'preposition':
      return {
        category: { cat: 'p', index: `?${index}`, object: second && `?${second}` },
        phrase: { type: 'pp', head: word },
      };
    case 'conjunction':
      return {
        category: { cat: 'c', index: `?${index}`, object: second && `?${second}`, word },
        phrase: { type: 'text', value: word },
      };
  }
}

/** What an entry for the default rules is, given the predicates of the input that it covers. */
export function usePlainEntry(entry: PlainEntry, covered: readonly Predicate[], bag: Bag): Use {
  const use = useOf(entry.word, entry.class, covered, bag);
  const own = covered.slice(1).flatMap(({ name, args }) => {
    const property = args[0] === covered[0]?.args[0] ? PROPERTIES.get(name) : undefined;
    return property ? [[property.field, property.value]] : [];
  });
  Object.assign(use.phrase, Object.fromEntries(own), entry.fields);
  return use;
}

/** The words that need no entry: `name(x,John)`, `speaker(x)`, `hearer(x)`, and `pron(x)` for *it*, *he* or *she*. */
export function builtInUse({ name, args }: Predicate, bag: Bag): Use | undefined {
  const [index = '', value] = args;
  if (name === 'name' && value !== undefined) return noun(value, index, bag, true);
  const person = ({ speaker: 1, hearer: 2, pron: 3 } as const)[name as 'pron'];
  if (typeof person !== 'number') return undefined;
  const gender = person === 3 && value ? { gender: value as 'neuter' } : {};
  return {
    category: { cat: 'np', index: `?${index}`, takes: 'number' },
    phrase: { type: 'pronoun', person, ...gender },
  };
}
