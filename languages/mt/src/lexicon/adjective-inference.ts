import { type EntryFinder, type Findings, matchEnding, memoise } from '@kelma/core/plugin';
import { hasCapitalAt } from '../morphology/syllables.ts';
import type { MalteseEntry } from './entry.ts';
import { ADJECTIVES } from './inflections.generated.ts';

/** What a lexicon holds of an adjective: only the forms that the rules get wrong. */
export interface ListedAdjective {
  readonly feminine?: string;
  readonly plural?: string;
  readonly comparative?: string;
}

export const listedAdjective: (lemma: string) => ListedAdjective | undefined = memoise((lemma) => {
  const entry = matchEnding(ADJECTIVES, lemma)?.value;
  if (entry === undefined) return undefined;
  const [feminine, plural, comparative] = entry.split(',').map((form) => form || undefined);
  return { feminine, plural, comparative };
});

/** Loans, which mostly say what sort of thing a noun is: *is-sistema elettorali*, *il-gvern Malti*. */
const CLASSIFYING =
  /(al|ar|ant|ent|bbl|il|ċ|is|ie|v)i$|[^aeiou]u$|(ik|iv|arj|orj)a$|(iv|uż|iż|[aiu]t|ist|ern|ess|ett|ali)$|[eoy]$/;

/** A phrase that serves as an adjective: *b'xejn*, *tal-injam*, *bla ħlas*, *li jmiss*. */
export const PHRASE: RegExp =
  /^(?:(?:li|bla|mingħajr|ta'|bi|fi|minn|għal|bħal|'il) |[bf]['’]|(?:bi?|fi?|ta|ma|mi|għa)(?:ll|[lċdnrstxzż])-)/;

export function inferAdjective(lemma: string, _known: MalteseEntry, others: EntryFinder): Findings<MalteseEntry> {
  // A tree doesn't say which of a noun's modifiers are adverbs.
  const { withNoun }: MalteseEntry = others.entry(lemma, 'ADV');
  return {
    listed: { comparative: listedAdjective(lemma)?.comparative, withNoun },
    rule: { class: PHRASE.test(lemma) ? 'phrase' : undefined },
    guess: { class: hasCapitalAt(lemma, 0) || CLASSIFYING.test(lemma) ? 'classifying' : 'qualifying' },
  };
}
