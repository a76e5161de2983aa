// The lists are model-labelled.

import { matchEnding, type Word, wordList, wordSet } from '@kelma/core/plugin';
import { mayBeImperfect, readCitation } from '../morphology/citation.ts';
import type { PrincipalParts } from '../morphology/principal-parts.ts';
import { PERFECTS, VERBS } from './inflections.generated.ts';
import { PSEUDO_VERBS } from './irregular-verbs.ts';

/** A doubled consonant, the eighth form (*iltaqa'*), or the seventh (*inkiteb*, *inbena*, *intqal*). */
const WITH_HELPING_VOWEL =
  /^i(?:([^aeiou])\1|[lmr]t[ae].{1,3}$|n[bċdfġħkqstxż]+[aeio](?:għ|.)[ae][^aeiou]$|n[bfħqstx]+e.a$|nt[^aeiour]|ngħ|nst?ab$|ntuża$)/;

/** *Ipparkja* and *pparkja* are one verb: the *i* only helps to say a cluster. That of *importa* is its own. */
export function withoutHelpingVowel(lemma: string): string {
  return WITH_HELPING_VOWEL.test(lemma) ? lemma.slice(1) : lemma;
}

/** What the table of verbs holds for a lemma: its parts, with a comma between each two. */
export function listedParts(lemma: string): Partial<PrincipalParts> | undefined {
  const entry = matchEnding(VERBS, lemma)?.value;
  if (entry === undefined) return undefined;
  const [imperfect, firstPerson, participle] = entry.split(',').map((part) => part || undefined);
  return { imperfect, firstPerson, participle };
}

/** The lemma of a verb that is cited by its imperfect, where the rules would guess another. */
export function listedPerfect(imperfect: string): string | undefined {
  return matchEnding(PERFECTS, imperfect)?.value;
}

/** Verbs that are cited with the suffix of their subject. */
export const OTHER_LEMMAS: ReadonlyMap<string, string> = new Map([
  ['jkollu', 'kellu'],
  ['jiddispjaċih', 'ddispjaċa'],
  ...wordList('rnexxielu irnexxielu jirnexxielu jirnexxilu').map((form) => [form, 'rnexxa'] as const),
]);

/** A question word in their complement asks in their own clause: *X'taħseb li kiteb?* */
export const BRIDGE_VERBS: ReadonlySet<string> = wordSet(`
  ried xtaq ħaseb emmen ittama ttama ippretenda ppretenda pretenda ipprefera pprefera ippreferixxa ipprova pprova beda
  kompla baqa' seta' kellu ħtieġ ħabb mar ġie ħalla ġiegħel issoponna immaġina rnexxa
  irid jrid jixtieq jaħseb jemmen jittama jippretendi jippreferi jipprova jibda jkompli jibqa' jista' għandu jeħtieġ
  jħobb iħobb jmur imur jiġi jħalli iħalli jġiegħel iġiegħel jissoponi jimmaġina
`);

/** Their recipient is the suffix of a direct object, unless there is one: *tani ktieb*, but *tahuli*. */
export const DIRECT_RECIPIENT: ReadonlySet<string> = wordSet(
  "ta wera staqsa saqsa talab għallem sellef wiegħed wieġeb ħallas tema'",
);

/** Their own subject does what the next verb says, though they have an object: *wiegħedha li jiġi*. */
export const SUBJECT_CONTROL: ReadonlySet<string> = wordSet('wiegħed ħalef offra hedded');

/** They take *li* before the next verb, where others take it bare: *iddeċieda li jitlaq*, *ried jitlaq*. */
export const CHAIN_WITH_LI: ReadonlySet<string> = wordSet(
  'wiegħed ħalef ddeċieda ttama aċċetta qabel evita offra hedded',
);

/** Their reflexive is *ruħu*, not *lilu nnifsu*. */
export const REFLEXIVE_WITH_RUH: ReadonlySet<string> = wordSet(
  'ġab ħejja sab skuża pprepara ppreżenta mpenja impenja kkommetta interessa daħħal rreġistra',
);

/** They have a present alone, and *kien* makes their other tenses: *kien jaf*, *se jkun hemm*. */
export const PRESENT_ONLY: ReadonlySet<string> = new Set(['jaf', 'hemm', 'hawn', ...PSEUDO_VERBS.keys()]);

/** They tell of a state, and so take no *qed*. */
export const STATIVE: ReadonlySet<string> = new Set(['kien', 'kellu', ...PRESENT_ONLY]);

/** These have no passive participle, so their passive is their seventh form. */
export const OWN_PASSIVES: ReadonlyMap<string, string> = new Map([
  ['ra', 'ntara'],
  ['qal', 'ntqal'],
]);

const WITHOUT_SUFFIXES: ReadonlySet<string> = new Set([
  ...wordList('kellu għandu hemm hawn hu mhu mhux'),
  ...PSEUDO_VERBS.keys(),
]);

/** Words whose suffix is their subject have no room for an object, and neither has a pronoun that serves as copula. */
export function takesPronouns(lemma: string): boolean {
  return !WITHOUT_SUFFIXES.has(lemma);
}

/** The next verb has their aspect: *reġa' rebaħ*. */
export const SERIAL: ReadonlySet<string> = wordSet("reġa'");

/** The next verb is an order too: *mur orqod*. */
export const SERIAL_IN_ORDERS: ReadonlySet<string> = wordSet("reġa' mar ġie");

// *Jikteb* is *kiteb*.
export function describeVerb(verb: Word): void {
  if (verb.form !== '' || !mayBeImperfect(verb.lemma)) return;
  const { lemma, imperfect } = readCitation(verb.lemma);
  verb.lemma = lemma;
  if (imperfect) verb.fill({ Imperfect: imperfect });
}
