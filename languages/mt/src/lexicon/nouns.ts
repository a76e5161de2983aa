// The lists are model-labelled.

import { matchEnding, memoise, type Word, wordPairs, wordSet } from '@kelma/core/plugin';
import { feminineOf } from '../morphology/feminines.ts';
import { verbOfPredicate } from '../syntax/predicates.ts';
import { GENDER_ENDINGS, NOUNS } from './facts.generated.ts';
import { takeArticleOff } from './names.ts';

export interface NounFacts {
  readonly gender: 'Masc' | 'Fem';
  /** The lexicon lists the noun. */
  readonly isListed: boolean;
  readonly isPerson: boolean;
  readonly isMass: boolean;
  /** It has no singular: *flus*, *nies*. */
  readonly isPlural: boolean;
}

const BEFORE_THE_HEAD = /^(?:prim|viċi|eks|deputat|nofs|kap|sotto)[ -](?!ta)/i;

/** Spelt as no Maltese word is: *website*, *credit card*. */
export function looksEnglish(lemma: string): boolean {
  return /c|y|sh|.th|oo|ee|ou|ph|ea[dkmp]|ai|oa|dg|ing$|[^aeiouj]e$/.test(lemma) && !/[-'ċġħżà]|joni$/.test(lemma);
}

/** What comes before the word that inflects, that word, and the rest: *karta* in *karta tal-kreditu*. */
export function splitCompound(lemma: string): [before: string, head: string, after: string] {
  const before = BEFORE_THE_HEAD.exec(lemma)?.[0] ?? '';
  const words = lemma.slice(before.length).split(' ');
  // English compounds end in their head: *credit card*.
  if (words.length > 1 && looksEnglish(lemma))
    return [lemma.slice(0, lemma.lastIndexOf(' ') + 1), words.at(-1) as string, ''];
  const head = words[0] as string;
  return [before, head, lemma.slice(before.length + head.length)];
}

/**
 * The tables have `m` or `f`, then `h` for a human, `u` for what is uncounted and `p` for a plural; `l` is for a noun
 * that they list. Nouns share these few objects, which therefore stay in the processor's cache.
 */
const factsOf = memoise(
  (letters): NounFacts => ({
    gender: letters.includes('f') ? 'Fem' : 'Masc',
    isListed: letters.includes('l'),
    isPerson: letters.includes('h'),
    isMass: letters.includes('u'),
    isPlural: letters.includes('p'),
  }),
);

export const nounFacts: (lemma: string) => NounFacts = memoise((lemma) => {
  const noun = splitCompound(lemma)[1].toLowerCase();
  const listed = matchEnding(NOUNS, noun)?.value;
  const letters = listed === undefined ? (matchEnding(GENDER_ENDINGS, noun)?.value ?? 'm') : `${listed}l`;
  return factsOf(UNITS.has(noun) ? `${letters}u` : letters);
});

const SURE_ENDING = /..(?:[zsn]joni|t[àa]'?|ment|aġġ|iżmu|tur|a[nr]za|enza|ezza|ura|iż?ja|riċi)$/;

export function knowsGender(lemma: string): boolean {
  return nounFacts(lemma).isListed || SURE_ENDING.test(splitCompound(lemma)[1]);
}

/** Two of these are one word: *jumejn*. */
export const DUALS: ReadonlyMap<string, string> = new Map(
  wordPairs(`
    jum:jumejn ġurnata:jumejn sena:sentejn xahar:xahrejn ġimgħa:ġimagħtejn siegħa:sagħtejn darba:darbtejn lejl:lejlejn
    elf:elfejn mija:mitejn ratal:ratlejn wiżna:wiżintejn uqija:uqitejn xiber:xibrejn qantar:qantarejn pass:passejn
    id:idejn sieq:saqajn għajn:għajnejn widna:widnejn riġel:riġlejn driegħ:dirgħajn spalla:spallejn xoffa:xofftejn
    ħadd:ħaddejn rkoppa:rkopptejn ġewnaħ:ġwinħajn
  `),
);

/** The duals that still mean two, and so replace the numeral. Those of the body serve as plurals. */
export const COUNTED_IN_DUAL: ReadonlySet<string> = wordSet(
  'jum ġurnata sena xahar ġimgħa siegħa darba ratal wiżna xiber',
);

const COLLECTIVE_UNITS = wordPairs(`
  tuffieħ:tuffieħa larinġ:larinġa lumi:lumija bajd:bajda ħut:ħuta ward:warda basal:basla tadam:tadama banan:banana
  lanġas:lanġasa ħawħ:ħawħa għeneb:għenba frawli:frawla żebbuġ:żebbuġa lewż:lewża ġewż:ġewża tin:tina
  bettieħ:bettieħa dulliegħ:dulliegħa ħass:ħassa ful:fula qaqoċċ:qaqoċċa berquq:berquqa għanbaqar:għanbaqra
  nemel:nemla naħal:naħla dubbien:dubbiena nemus:nemusa dud:duda ħamiem:ħamiema tiġieġ:tiġieġa baqar:baqra
  nagħaġ:nagħġa mogħoż:mogħża ġebel:ġebla madum:maduma ħobż:ħobża frott:frotta siġar:siġra weraq:werqa sħab:sħaba
  mewġ:mewġa rix:rixa zalzett:zalzetta qagħaq:qagħqa bebbux:bebbuxa
`);

/** One of a kind, by the collective noun for the kind: *tuffieħ* (apples), *tuffieħa* (an apple). */
export const UNITS: ReadonlyMap<string, string> = new Map(COLLECTIVE_UNITS);

/** These have an ordinary plural beside the collective. */
const WITH_PLURAL = wordSet('ħobża frotta');

export const COLLECTIVES: ReadonlyMap<string, string> = new Map(
  COLLECTIVE_UNITS.filter(([, unit]) => !WITH_PLURAL.has(unit)).map(([collective, unit]) => [unit, collective]),
);

/** The collectives that take plural agreement, by either lemma: *siġar kbar*, *il-baqar jieklu*. */
export const PLURAL_COLLECTIVES: ReadonlySet<string> = wordSet('siġar siġra baqar baqra nagħaġ nagħġa mogħoż mogħża');

/** Kin and parts of the body take their possessor directly: *ommi*, *omm it-tifel*. */
export const INALIENABLE: ReadonlySet<string> = wordSet(`
  omm missier ħu oħt iben bin bint mara mart żewġ isem kunjom ras id sieq riġel qalb għajn widna wiċċ moħħ dahar
  ħalq xagħar għonq żaqq sider driegħ spalla mnieħer imnieħer ilsien lsien ġisem ħajja leħen ruħ
`);

/** Those of them whose plural does so too: *ħuti*, *idejja*. */
export const INALIENABLE_PLURALS: ReadonlySet<string> = wordSet(
  'ħu oħt iben bint id sieq riġel għajn widna driegħ spalla',
);

/** The stem before a possessor, where rules don't give it. */
export const CONSTRUCT_STEMS: ReadonlyMap<string, string> = new Map(wordPairs('mara:mart aħwa:ħut iben:bin'));

/** Forms with a suffix that their stem doesn't give. */
export const IRREGULAR_POSSESSED: ReadonlyMap<string, string> = new Map(
  wordPairs('ħuja:ħija bini:ibni binek:ibnek binu:ibnu'),
);

// *Dar* is feminine, *tabib* a person, *flus* plural and *ilma* uncounted.
export function describeNoun(noun: Word): void {
  // The form of a treebank without lemmas may be a plural, whose ending says nothing.
  if (noun.form !== '') return;
  takeArticleOff(noun);
  const facts = nounFacts(noun.lemma);
  if (noun.Gender === 'Fem' && facts.gender === 'Masc' && facts.isPerson) noun.lemma = feminineOf(noun.lemma);
  // Syntax gives a predicate the gender of its subject.
  const isOpen = facts.isPerson && facts.gender === 'Masc' && noun.request?.type === 'noun' && verbOfPredicate(noun);
  if ((noun.Gender === undefined && !isOpen) || noun.Gender === 'Neut') noun.Gender = facts.gender;
  if (facts.isPerson) noun.Kind ??= 'person';
  if (facts.isPlural) noun.Number = 'Plur';
  const countable = noun.getRare('Countable');
  if (countable === undefined ? facts.isMass : countable === 'No') noun.Class ??= 'mass';
}
