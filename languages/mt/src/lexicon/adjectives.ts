// The lists are model-labelled.

import { matchEnding, memoise, wordSet } from '@kelma/core/plugin';
import { hasCapitalAt } from '../morphology/syllables.ts';
import { ADJECTIVES } from './inflections.generated.ts';

/** What a lexicon holds of an adjective: only the forms that the rules get wrong. */
export interface ListedAdjective {
  readonly feminine?: string;
  readonly plural?: string;
  /** *Akbar*. Without one, the comparative is made with *aktar*. */
  readonly comparative?: string;
}

export const listedAdjective: (lemma: string) => ListedAdjective | undefined = memoise((lemma) => {
  const entry = matchEnding(ADJECTIVES, lemma)?.value;
  if (entry === undefined) return undefined;
  const [feminine, plural, comparative] = entry.split(',').map((form) => form || undefined);
  return { feminine, plural, comparative };
});

const BEFORE_THE_NOUN = wordSet(`
  istess stess ewwel aħħar ċertu ċerti diversi bosta ħafna ftit uniku eks prim viċi tant aktar iktar iżjed inqas anqas
  biżżejjed wisq kwalunkwe kull ebda tali aġent unika uniċi ċerta
`);

/** Loans, which mostly say what sort of thing a noun is: *is-sistema elettorali*, *il-gvern Malti*. */
const CLASSIFYING = /(al|ar|ant|ent|bbl|il|ċ|is|ie|v)i$|[^aeiou]u$|(iv|uż|iż|[aiu]t|ist|ern|ess|ett|ali)$|[eoy]$/;

const QUALIFYING = wordSet('qasir fqir blu vjola roża oranġjo griż kannella fin nadif ġdid ħadrani');

/** A phrase that serves as an adjective: *b'xejn*, *tal-injam*, *bla ħlas*, *li jmiss*. */
export const PHRASE: RegExp =
  /^(?:(?:li|bla|mingħajr|ta'|bi|fi|minn|għal|bħal|'il) |[bf]['’]|(?:bi?|fi?|ta|ma|mi|għa)(?:ll|[lċdnrstxzż])-)/;

/** A `prenominal` one leads its noun. A `classifying` one or a `phrase` doesn't repeat the article: *id-dar il-kbira*. */
export const adjectiveClass: (lemma: string) => string | undefined = memoise((lemma) => {
  if (BEFORE_THE_NOUN.has(lemma)) return 'prenominal';
  if (PHRASE.test(lemma)) return 'phrase';
  return (hasCapitalAt(lemma, 0) || CLASSIFYING.test(lemma)) && !QUALIFYING.has(lemma) ? 'classifying' : undefined;
});
