import { wordSet } from '@kelma/core/plugin';
import { ODD_PRESENTS, type PrincipalParts, STRONG_VERBS } from '../lexicon/strong-verbs.ts';
import type { VerbShape } from '../lexicon/verb-classes.ts';
import { umlaut } from './umlaut.ts';

/** The forms of a verb without its particle. Each list runs from *ich* to the plural *sie*. */
export interface Conjugation {
  readonly particle: string;
  readonly infinitive: string;
  readonly present: readonly string[];
  readonly past: readonly string[];
  readonly konjunktivI: readonly string[];
  readonly konjunktivII: readonly string[];
  readonly imperative: string;
  readonly presentParticiple: string;
  readonly pastParticiple: string;
}

/** *Arbeitet*, *atmet*, *rechnet*; but *lernt*, *wohnt*. */
const NEEDS_E = /(?:[dt]|(?<!si)[^aeiouyäöülrhmnw][mn]|ch[mn])$/;
const SIBILANT = /[sßxz]$/;

/** Weak verbs whose order sounds stiff with *-e*. */
const SHORT_IMPERATIVE = wordSet('machen sagen schauen gucken hören holen passen');

function stemOf(verb: string): string {
  if (verb === 'knien') return 'knie';
  return verb.replace(/e?n$/, '');
}

const withE = (stem: string): string => (stem.endsWith('e') ? stem : `${stem}e`);

/** *Ich sammle*, but *ich spiele*. */
function firstPerson(verb: string, stem: string): string {
  return verb.endsWith('eln') ? `${stem.slice(0, -2)}le` : withE(stem);
}

function present(verb: string, stem: string, third: string | undefined): string[] {
  const link = NEEDS_E.test(stem) ? 'e' : '';
  const plural = `${stem}${link}t`;
  const changed = third && (stem.endsWith('t') ? third : third.slice(0, -1));
  const second = SIBILANT.test(stem) || third?.endsWith('st') ? (third ?? plural) : `${changed ?? stem + link}st`;
  return [firstPerson(verb, stem), second, third ?? plural, verb, plural, verb];
}

/** The endings of both pasts and of the Konjunktive: *sagte*, *fand*, *käme*. */
function withPastEndings(form: string): string[] {
  const link = /[dt]$/.test(form) ? 'e' : '';
  const plural = `${withE(form)}n`;
  return [form, `${form}${SIBILANT.test(form) ? 'e' : link}st`, form, plural, `${form}${link}t`, plural];
}

function konjunktivI(verb: string, stem: string): string[] {
  if (verb === 'sein') return ['sei', 'seist', 'sei', 'seien', 'seiet', 'seien'];
  const form = firstPerson(verb, stem);
  if (/e[lr]n$/.test(verb)) return [form, `${stem}st`, form, verb, `${stem}t`, verb];
  return withPastEndings(form);
}

function konjunktivII(past: string, parts: PrincipalParts | undefined): string[] {
  if (past === 'war') return ['wäre', 'wärst', 'wäre', 'wären', 'wärt', 'wären'];
  return withPastEndings(parts ? (parts.subjunctive ?? withE(umlaut(past))) : past);
}

/** *Nimm*, *fahr*, *warte*, *lösche*. */
function imperative(verb: string, stem: string, parts: PrincipalParts | undefined): string {
  if (verb === 'sein') return 'sei';
  const third = verb === 'werden' ? undefined : parts?.third;
  if (third?.includes('i')) return stem.endsWith('t') ? third : third.slice(0, -1);
  const isShort = parts ? !parts.past.endsWith('e') || verb === 'bringen' : SHORT_IMPERATIVE.has(verb);
  return isShort && !NEEDS_E.test(stem) ? stem : firstPerson(verb, stem);
}

function participle({ prefix, geAt }: VerbShape, weak: string, parts: PrincipalParts | undefined): string {
  if (!parts) return prefix + (geAt === undefined ? weak : `${weak.slice(0, geAt)}ge${weak.slice(geAt)}`);
  return prefix ? prefix + parts.participle.replace(/^ge/, '') : parts.participle;
}

export function conjugate(shape: VerbShape): Conjugation {
  const { particle, prefix, root, isIrregular } = shape;
  const parts = isIrregular ? STRONG_VERBS.get(root) : undefined;
  const stem = stemOf(root);
  const weak = stem + (NEEDS_E.test(stem) ? 'et' : 't');
  const past = parts?.past ?? `${weak}e`;
  const prefixed = (forms: readonly string[]): string[] => forms.map((form) => prefix + form);
  return {
    particle,
    infinitive: prefix + root,
    present: prefixed((isIrregular && ODD_PRESENTS.get(root)) || present(root, stem, parts?.third)),
    past: prefixed(withPastEndings(past)),
    konjunktivI: prefixed(konjunktivI(root, stem)),
    konjunktivII: prefixed(konjunktivII(past, parts)),
    imperative: prefix + imperative(root, stem, parts),
    presentParticiple: prefix + (root === 'sein' || root === 'tun' ? `${stem}end` : `${root}d`),
    pastParticiple: participle(shape, weak, parts),
  };
}
