import { matchEnding, wordList } from '@kelma/core/plugin';
import { ODD_PRESENTS, STRONG_VERBS } from './strong-verbs.ts';

/** What the lexicon compiler learns: the verbs that the rules here get wrong. */
export interface VerbTables {
  /** The length of a verb's separable particle. */
  readonly particles: string;
  /** `WEAK`, or else any other value, for a verb that looks strong. */
  readonly weak: string;
  /** How many letters stand before the participle's *ge*, as in *notgelandet*; or `NO`. */
  readonly ge: string;
  /** Whether the perfect takes *sein*. */
  readonly sein: string;
}

export const YES = '+';
export const NO = '-';

/** A verb in its parts: *an·er·kennen*. */
export interface VerbShape {
  /** The separable particle, or nothing. */
  readonly particle: string;
  /** What stands inseparably before an irregular root. */
  readonly prefix: string;
  readonly root: string;
  readonly isIrregular: boolean;
  /** Where the participle has its *ge*, if it has one. */
  readonly geAt: number | undefined;
}

const PARTICLES =
  wordList(`ab an auf aus bei dar durch ein empor entgegen entlang entzwei fehl fern fertig fest fort frei gut lahm
  gegenüber gleich heim her herab heran herauf heraus herbei herein herüber herum herunter hervor hierher hin hinab hinauf
  hinaus hinein hinterher hinüber hinunter hinweg hinzu hoch inne kaputt klar los mit nach nahe nieder ran rauf raus rein
  rüber rum runter statt still teil tot um umher vor voran voraus vorbei vorher vorüber vorwärts vorweg weg weiter wieder
  wiederher wiederauf zu zurecht zurück zusammen zwischen aneinander aufeinander auseinander durcheinander ineinander
  beisammen beiseite bekannt bereit dabei dagegen daher dahin daneben davon dazu dazwischen dran drauf einher sicher
  überein zufrieden`).sort((a, b) => b.length - a.length);

const INSEPARABLE = /^(?:be|emp|ent|er|ge|miss|miß|ver|zer|über|unter|wider|hinter|wieder|durch|um|voll|ob)/;

/** Any adjective can be the particle of these: *ruhigstellen*, *leermachen*. */
const BEFORE_LIGHT_VERB =
  /^(?!(?:über|unter|hinter|wider|miss|voll)?(?:be|ent|er|ge|ver|zer)?(?:stell|mach|leg|halt))\p{Ll}{3,20}(?=(?:stellen|machen|legen|halten)$)/u;

/** It starts as a German syllable can, and has one before its ending: not the *-igen* of *einigen*. */
const COULD_BE_VERB =
  /^(?:(?:[bfgkp][lr]?|ch|dr?|[cgk]n|c[lr]?|sh|h|j|l|m|n|p[fh][lr]?|qu|r|s[klmnw]?|s[cpt][lr]?|sch[lmnrw]?|t[rw]?|v|wr?|zw?)[aeiouyäöü].*(?:en|eln|ern)|[aeiouäöü].{2,}(?:en|eln|ern)|tun|sein|üben|ölen)$/;

function listed(table: string, verb: string): string | undefined {
  return matchEnding(table, verb)?.value;
}

function particleOf({ particles }: VerbTables, verb: string): string {
  const length = listed(particles, verb);
  if (length !== undefined) return verb.slice(0, Number(length));
  return (
    PARTICLES.find((particle) => verb.startsWith(particle) && COULD_BE_VERB.test(verb.slice(particle.length))) ??
    BEFORE_LIGHT_VERB.exec(verb)?.[0] ??
    ''
  );
}

/** The irregular verb that is left without the prefixes: *stehen* in *missverstehen*. */
function irregularRoot(verb: string): string | undefined {
  let root = verb;
  for (let prefixes = 0; prefixes < 3; prefixes++) {
    if (STRONG_VERBS.has(root) || ODD_PRESENTS.has(root)) return root;
    root = root.replace(INSEPARABLE, '');
  }
  return undefined;
}

/** *Besucht* and *kopiert* have no *ge-*: their first syllable is unstressed. */
function placeOfGe({ ge }: VerbTables, verb: string): number | undefined {
  const known = listed(ge, verb);
  if (known !== undefined) return known === NO ? undefined : Number(known);
  if (verb.endsWith('ieren') && /[aeiouyäöü]/.test(verb.slice(0, -5))) return undefined;
  const rest = verb.replace(INSEPARABLE, '');
  return rest === verb || !COULD_BE_VERB.test(rest) ? 0 : undefined;
}

/** `particle` overrules what the tables say. */
export function analyseVerb(tables: VerbTables, verb: string, particle: string = particleOf(tables, verb)): VerbShape {
  const base = verb.slice(particle.length);
  const isWeak = (listed(tables.weak, verb) ?? listed(tables.weak, base)) === YES;
  const root = isWeak ? undefined : irregularRoot(base);
  return {
    particle,
    prefix: root ? base.slice(0, -root.length) : '',
    root: root ?? base,
    isIrregular: root !== undefined,
    geAt: placeOfGe(tables, base),
  };
}

/** A verb with a particle goes like the verb without: *ist gelaufen*, *ist weggelaufen*. */
export function takesSein(tables: VerbTables, verb: string): boolean {
  return (listed(tables.sein, verb) ?? listed(tables.sein, verb.slice(particleOf(tables, verb).length))) === YES;
}
