import {
  beforeConsonant,
  beforeVowel,
  endsInVowel,
  shape,
  stress,
  syllableCount,
  toLetters,
  toSpelling,
} from './syllables.ts';

/** What follows a verb. The pronouns are places in `PERSONS`. */
export interface Suffixes {
  readonly object?: number;
  readonly indirectObject?: number;
  readonly negative?: boolean;
}

/** What the spelling of a form doesn't show. */
export interface HostKind {
  /** Its final *-a* becomes *-ie-*: *beda*, *bediex*; but *qara*, *qarax*. */
  readonly raises?: boolean;
  /** Its last syllable is an ending, whose vowel stays: *kitbet*, *kitbitu*; but *kiteb*, *kitbu*. */
  readonly keepsVowel?: boolean;
}

const AFTER_CONSONANT = ['ni', 'ek', 'u', 'ha', 'na', 'kom', 'hom'];
const AFTER_VOWEL = ['ni', 'k', 'h', 'ha', 'na', 'kom', 'hom'];
const INDIRECT = ['li', 'lek', 'lu', 'lha', 'lna', 'lkom', 'lhom'];
/** *Kitib-hie-li*: the direct object before an indirect one. */
const BEFORE_INDIRECT = ['ni', 'ek', 'hu', 'hī', 'na', 'kom', 'hom'];

const OPEN_END = shape('(V|[aeī][wj])$');
const BACK_VOWEL_LAST = shape('oC+$');
const LOW_STEM = shape('(aC+ʕ)et$');
/** *Isem*, *dahar*; not *kunjom*, *madwar*. */
const UNSTRESSED_END = shape("eC$|^CaCa(C|')$");
const FIRST_VOWEL = shape('^V');
const FIRST_CLUSTER = shape('^lC');

/** *Jħoss-ok*, *kitibhom-lok*: the *e* of "you" echoes an *o* before it. */
function harmonised(stem: string, suffix: string): string {
  return BACK_VOWEL_LAST.test(stem) ? suffix.replace('ek', 'ok') : suffix;
}

function pronouns(host: string, { object, indirectObject }: Suffixes): string {
  const isOpen = OPEN_END.test(host);
  if (indirectObject === undefined) {
    return object === undefined ? '' : harmonised(host, (isOpen ? AFTER_VOWEL : AFTER_CONSONANT)[object] as string);
  }
  const indirect = INDIRECT[indirectObject] as string;
  if (object !== undefined) {
    const direct = isOpen && object === 1 ? 'k' : (BEFORE_INDIRECT[object] as string);
    return direct + harmonised(direct, indirect);
  }
  // *Kitb-ilha*: a vowel breaks up three consonants.
  return !isOpen && FIRST_CLUSTER.test(indirect) ? `i${indirect}` : harmonised(host, indirect);
}

function join(host: string, tail: string, { raises, keepsVowel }: HostKind): string {
  if (endsInVowel(host)) return (raises ? host.replace(/a$/, 'ī') : host) + tail;
  // *Ma setax*: the għ is not written before the negative.
  if (tail === 'x' && host.endsWith("'")) return `${host.slice(0, -1)}x`;
  const isVowelNext = FIRST_VOWEL.test(tail);
  const stem = isVowelNext && !keepsVowel ? beforeVowel(host) : beforeConsonant(host);
  // The għ keeps the vowel after it low: *qatgħalha*, *qatgħatu*, *semgħetu*.
  const lowered = keepsVowel ? stem.replace(LOW_STEM, '$1at') : stem;
  const ending = lowered.endsWith('ʕ') ? tail.replace(/^i/, 'a') : tail;
  // *Ħall* and *-li* give *ħalli*: no consonant is written three times.
  return (lowered + ending).replace(/([lnk])\1\1/, '$1$1');
}

/** A verb with its pronouns and the negative *-x*: *kiteb*, *kitibhieli*, *kitibhilix*. */
export function withSuffixes(form: string, suffixes: Suffixes, kind: HostKind = {}): string {
  const host = toLetters(form);
  const objects = pronouns(host, suffixes);
  const tail = suffixes.negative ? `${objects.replace(/a$/, 'ī')}x` : objects;
  if (tail === '') return form;
  // The stress falls on a last syllable that a suffix closes, and otherwise on the one before it.
  return toSpelling(stress(join(host, tail, kind), suffixes.negative || syllableCount(tail) === 0 ? 1 : 2));
}

/** A noun or preposition with a pronoun: *ommi*, *isimha*, *ħuk*, *idejja*. They are a verb's, but for "my". */
export function withPossessor(stem: string, person: number): string {
  const host = toLetters(stem);
  const keepsVowel = !UNSTRESSED_END.test(host);
  if (person !== 0) return withSuffixes(stem, { object: person }, { keepsVowel });
  return OPEN_END.test(host) ? `${stem}ja` : `${keepsVowel ? stem : toSpelling(beforeVowel(host))}i`;
}
