import { type Word, wordClasses, wordPairs, wordSet } from '@kelma/core/plugin';

const CASES = wordClasses({
  Acc: 'bis durch für gegen ohne um wider per pro je via kontra entlang betreffend',
  Dat: `ab aus außer bei binnen entgegen entsprechend gegenüber gemäß laut mit mitsamt nach nahe nebst samt seit von zu
    zufolge zuliebe dank`,
  Gen: `wegen trotz während statt anstatt anstelle aufgrund infolge innerhalb außerhalb oberhalb unterhalb diesseits
    jenseits angesichts anhand anlässlich anläßlich bezüglich hinsichtlich einschließlich ausschließlich inklusive
    exklusive zuzüglich abzüglich mittels mithilfe kraft mangels seitens zugunsten zulasten zwecks unweit ungeachtet
    inmitten längs abseits halber namens vorbehaltlich nördlich südlich östlich westlich auf_Grund mit_Hilfe an_Stelle`,
  'two-way': 'an auf hinter in neben über unter vor zwischen',
  // They pass on the case of what they compare.
  none: 'als wie',
});

/** What a preposition governs. Of several words the last decides: *bis zu*. */
export function governedCase(preposition: string): 'Acc' | 'Dat' | 'Gen' | 'two-way' | 'none' | undefined {
  return CASES.get(preposition) ?? CASES.get(preposition.slice(preposition.lastIndexOf(' ') + 1));
}

/** *Dem Bericht zufolge*, *den Fluss entlang*. */
export const POSTPOSITIONS: ReadonlySet<string> = wordSet('zufolge zuliebe halber entlang hindurch');

/** Where the genitive would not show, these take the dative, and the others *von*: *wegen Fehlern*, *innerhalb von Tagen*. */
export const DATIVE_INSTEAD: ReadonlySet<string> = wordSet(
  'wegen trotz während statt anstatt mittels mangels einschließlich inklusive exklusive zuzüglich abzüglich bezüglich zwecks',
);

/** They join *da-* and *wo-*: *damit*, *worauf*. */
export const PRONOMINAL: ReadonlySet<string> = wordSet(
  'an auf aus bei durch für gegen hinter in mit nach neben über um unter von vor zu zwischen',
);

/** The preposition of *daran* or *darüber*. */
export function prepositionIn({ lemma }: Word): string | undefined {
  const rest = lemma.startsWith('da') ? lemma.replace(/^dar?/, '') : '';
  return PRONOMINAL.has(rest) ? rest : undefined;
}

/** A preposition and an article that are written as one word. */
export const CONTRACTIONS: ReadonlyMap<string, string> = new Map(
  wordPairs('an_dem:am an_das:ans bei_dem:beim in_dem:im in_das:ins von_dem:vom zu_dem:zum zu_der:zur'),
);

/** The prepositions of those. */
export const CONTRACTING: ReadonlySet<string> = wordSet('an bei in von zu');

/** The word for a preposition and *es*, where that has no *da-*. */
export const WITH_ES: ReadonlyMap<string, string> = new Map(
  wordPairs(
    'trotz:trotzdem seit:seitdem statt:stattdessen anstatt:stattdessen während:währenddessen infolge:infolgedessen wegen:deswegen',
  ),
);

/** They stand before a time of day: *um 12 Uhr*. */
export const BEFORE_AN_HOUR: ReadonlySet<string> = wordSet('um ab bis seit gegen vor nach von zwischen');
