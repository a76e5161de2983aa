import { keepsStem, type PrincipalParts } from './principal-parts.ts';
import { beforeVowel, shape, syllableCount, toLetters, toSpelling } from './syllables.ts';

/** The forms of a verb without suffixes. Each list is in the order of `PERSONS`. */
export interface Conjugation {
  readonly perfect: readonly string[];
  readonly imperfect: readonly string[];
  /** Singular and plural. */
  readonly imperative: readonly string[];
  readonly participle: string | undefined;
  /** A final *-a* becomes *-ie-* before a suffix. */
  readonly raises: boolean;
  /** The stem is one stressed syllable, whose vowel stays before a suffix: *jiħdarek*. */
  readonly keepsVowel: boolean;
}

const GEMINATED = shape('^(C|st.)V(C)\\2$');
/** *Ixtri*, *istma*. */
const THREE_CONSONANTS_ALONE = shape('^jiCCCV$');
const BACK_VOWEL_LAST = shape('oC$');

/** *Kitbet* and *kitbu*; a defective verb shows its stem in the first person: *bdejt*, so *bdiet* and *bdew*. */
function thirdPersons(lemma: string, firstPerson: string): [feminine: string, plural: string] {
  if (lemma.endsWith('a')) {
    const stem = firstPerson.slice(0, -3);
    return firstPerson.endsWith('ejt') ? [`${stem}īt`, `${stem}ew`] : [`${stem}at`, `${stem}aw`];
  }
  const stem = beforeVowel(lemma);
  return [stem + (BACK_VOWEL_LAST.test(lemma) ? 'ot' : 'et'), stem + (GEMINATED.test(lemma) ? 'ew' : 'u')];
}

function imperfectPlural(lemma: string, imperfect: string, perfectPlural: string): string {
  if (imperfect.endsWith('i')) return `${imperfect.slice(0, -1)}u`;
  // A derived form has the plural of its perfect: *jimtlew*, *jiħdaru*.
  if (imperfect === `ji${lemma}`) return `ji${perfectPlural}`;
  return imperfect.endsWith('a') ? imperfect.slice(0, -1) + perfectPlural.slice(-2) : `${beforeVowel(imperfect)}u`;
}

/** The prefixes of the imperfect assimilate to the stem: *ssib*, *ddur*; *rrid*, *mmur*. */
export function imperfectOf(singular: string, plural: string): string[] {
  const first = singular[0] as string;
  const n = 'mr'.includes(first) ? first : 'n';
  const t = 'ċdġsxzż'.includes(first) && !singular.startsWith('għ') ? first : 't';
  return [n + singular, t + singular, `j${singular}`, t + singular, n + plural, t + plural, `j${plural}`];
}

export function perfectOf(firstPerson: string, masculine: string, feminine: string, plural: string): string[] {
  const stem = firstPerson.slice(0, -1);
  return [firstPerson, firstPerson, masculine, feminine, `${stem}na`.replace('nnn', 'nn'), `${stem}tu`, plural];
}

export function conjugate(spelling: string, parts: PrincipalParts): Conjugation {
  const lemma = toLetters(spelling);
  const imperfect = toLetters(parts.imperfect);
  const [feminine, plural] = thirdPersons(lemma, toLetters(parts.firstPerson));
  const stems = [imperfect, imperfectPlural(lemma, imperfect, plural)].map((form) => toSpelling(form.slice(1)));
  // The *i* of *jitkellem* belongs to the prefix, and that of *jikteb* to the stem.
  const hasPrefixVowel =
    imperfect.startsWith(`ji${lemma.slice(0, 2)}`) &&
    (keepsStem(lemma, imperfect) || lemma.length > 4) &&
    !THREE_CONSONANTS_ALONE.test(imperfect);
  return {
    perfect: perfectOf(parts.firstPerson, spelling, toSpelling(feminine), toSpelling(plural)),
    imperfect: imperfectOf(...(stems as [string, string])),
    imperative: hasPrefixVowel ? stems.map((stem) => stem.slice(1)) : stems,
    participle: parts.participle,
    raises: parts.firstPerson.endsWith('ejt'),
    keepsVowel: syllableCount(lemma) === 1 && imperfect.endsWith(lemma),
  };
}
