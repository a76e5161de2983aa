import { type NounPhrase, np } from '@kelma/core';
import { type Grammar, perGrammar } from '../grammar.ts';
import { genderOf } from '../message/noun-slot.ts';
import type { Message } from '../message/parts.ts';
import { gendersOf, SAMPLE_HEADS, textOf } from '../reading/samples.ts';
import { COUNTS, categoryOf } from './plurals.ts';
import { type Role, rolesOf } from './variables.ts';

/** People to try messages with. Their names differ in their first and last sounds as well as in gender. */
const PEOPLE: readonly NounPhrase[] = [
  np('Anna', { proper: true, gender: 'feminine' }),
  np('Lucas', { proper: true, gender: 'masculine' }),
  np('Sam', { proper: true }),
];

/** What tells nouns apart for a message: their gender and number, and what their first sound does to an article. */
export function kindOf(grammar: Grammar, noun: NounPhrase): string {
  const root = grammar.arrange(grammar.pipeline.lower(noun));
  const articles = (['definite', 'indefinite'] as const).map((det) => {
    const [article = ''] = textOf(grammar, { phrase: { ...noun, det } }).split(noun.head);
    // Maltese assimilates its article to nine letters, but one noun is enough to test them all.
    return article.replace(`${noun.head[0]}-`, '-');
  });
  return [gendersOf(grammar).length > 1 && genderOf(root), root.Number === 'Plur', ...articles].join();
}

function oneOfEachKind(grammar: Grammar, nouns: readonly NounPhrase[]): NounPhrase[] {
  const kinds = new Map<string, NounPhrase>();
  for (const noun of nouns) {
    const kind = kindOf(grammar, noun);
    if (!kinds.has(kind)) kinds.set(kind, noun);
  }
  return [...kinds.values()];
}

/** Plain countable things of the lexicon. A language that lists none gets made-up ones. */
const lexiconNouns = perGrammar((grammar) => {
  const things = grammar.lemmas('NOUN').filter((lemma) => {
    const {
      kind,
      countability = 'countable',
      pluralOnly,
      pronoun,
      counterpart,
      ...others
    } = grammar.pipeline.dictionary.entry(lemma, 'NOUN');
    return (
      /^\p{L}\p{Ll}{3,11}$/u.test(lemma) &&
      countability === 'countable' &&
      !(kind ?? pluralOnly ?? pronoun ?? counterpart ?? others.class)
    );
  });
  const madeUp = gendersOf(grammar).flatMap((gender) => SAMPLE_HEADS.map((head) => np(head, { gender })));
  return oneOfEachKind(grammar, things.length > 0 ? things.map((lemma) => np(lemma)) : madeUp);
});

/** A noun of each gender and first sound: the file's own, or else the lexicon's. */
export function trialNouns(grammar: Grammar, own: readonly NounPhrase[]): NounPhrase[] {
  return oneOfEachKind(grammar, [...own.filter(({ proper }) => !proper), ...lexiconNouns(grammar)]);
}

/**
 * Zero and a count of each plural category or, for a key with a plural suffix, the counts for which i18next uses that
 * key.
 */
function trialCounts(tag: string, suffix: string, isOrdinal: boolean): number[] {
  const type = isOrdinal || suffix.startsWith('ordinal') ? 'ordinal' : 'cardinal';
  const category = (count: number): string => categoryOf(count, tag, type);
  const counts = COUNTS.filter((count) => count > 0);
  const categories = counts.map(category);
  const all = [
    ...(isOrdinal ? [] : [0]),
    ...counts.filter((_, i) => categories.indexOf(categories[i] as string) === i),
  ];
  return all.filter((count) => suffix === '' || (suffix === 'zero' && count === 0) || suffix.endsWith(category(count)));
}

/**
 * The values to try a message with: every combination of noun, count and person. Two placeholders of one kind get
 * different values.
 */
export function trialValues(
  message: Message,
  grammar: Grammar,
  nouns: readonly unknown[],
  suffix: string,
  counts?: readonly number[],
): Map<string, unknown>[] {
  const roles = rolesOf(message);
  const isOrdinal = [...roles.values()].includes('ordinal');
  const numbers = counts ?? trialCounts(grammar.language.tag, suffix, isOrdinal);
  const dimensions: [roles: readonly Role[], choices: readonly unknown[]][] = [
    [['noun'], nouns],
    [['count', 'ordinal'], numbers],
    [['name', 'unsure'], counts ? PEOPLE.slice(0, 1) : PEOPLE],
  ];
  let rows: [string, unknown][][] = [[]];
  for (const [own, choices] of dimensions) {
    const names = [...roles].flatMap(([name, role]) => (own.includes(role) ? [name] : []));
    if (names.length === 0) continue;
    const picks = choices.map((_, i) =>
      names.map((name, k): [string, unknown] => [name, choices[(i + k) % choices.length]]),
    );
    rows = rows.flatMap((row) => picks.map((pick) => [...row, ...pick]));
  }
  return rows.map((row) => new Map(row));
}
