import { capitalised, memoise, type Word } from '@kelma/core/plugin';
import { PLURALS } from '../lexicon/inflections.generated.ts';
import {
  COLLECTIVES,
  CONSTRUCT_STEMS,
  DUALS,
  IRREGULAR_POSSESSED,
  nounFacts,
  splitCompound,
} from '../lexicon/nouns.ts';
import { POSSESSOR, suffixOf } from './persons.ts';
import { pluralIn } from './plurals.ts';
import { withPossessor } from './suffixes.ts';
import { beforeVowel, toLetters, toSpelling } from './syllables.ts';

const pluralOf = memoise((lemma) => {
  if (nounFacts(lemma).isPlural) return lemma;
  const [before, head, after] = splitCompound(lemma);
  if (/^[\p{Lu}\d]{2,}$/u.test(head)) return `${before}${head}s${after}`;
  const lower = head.toLowerCase();
  const plural = pluralIn(PLURALS, lower);
  return (
    before +
    (head === lower ? plural : head === capitalised(lower) ? capitalised(plural) : pluralIn(PLURALS, head)) +
    after
  );
});

function numberForm({ Number: number }: Word, lemma: string): string {
  if (number === 'Plur') return pluralOf(lemma);
  if (number === 'Dual') return DUALS.get(lemma) ?? pluralOf(lemma);
  return number === 'Coll' ? (COLLECTIVES.get(lemma) ?? lemma) : lemma;
}

/** Before its possessor a feminine shows a *t*, and a dual loses its *n*: *mart it-tabib*, *idejk*. */
function constructStem(form: string): string {
  const listed = CONSTRUCT_STEMS.get(form);
  if (listed) return listed;
  return /[ae]jn$/.test(form) && form !== 'għajn' ? form.slice(0, -1) : form.replace(/a$/, 'et');
}

/** A form of a noun, with the possessor that the noun's features give. */
export function possessed(noun: Word, form: string): string {
  const person = suffixOf(noun, POSSESSOR);
  if (person === undefined) return noun.Definite === 'Cons' && form.endsWith('a') ? constructStem(form) : form;
  const suffixed = withPossessor(constructStem(form), person);
  return IRREGULAR_POSSESSED.get(suffixed) ?? suffixed;
}

export function inflectNoun(noun: Word): string {
  return possessed(noun, numberForm(noun, noun.lemma));
}

const FEMININES: ReadonlyMap<string, string> = new Map([
  ['raġel', 'mara'],
  ['iben', 'bint'],
  ['ħu', 'oħt'],
  ['re', 'reġina'],
  ['attur', 'attriċi'],
  ['awtur', 'awtriċi'],
  ['direttur', 'direttriċi'],
  ['professur', 'professoressa'],
  ['prinċep', 'prinċipessa'],
  ['poeta', 'poetessa'],
  ['ġuvni', 'tfajla'],
  ['bidwi', 'bidwija'],
]);

/** The word for a woman, from that for a man: *tabiba*, *għalliema*. Titles such as *ministru* serve for both. */
export function feminineOf(lemma: string): string {
  const listed = FEMININES.get(lemma);
  if (listed) return listed;
  if (/(?:ministru|membru|president|sindku|kap|utent|klijent|uffiċjal|[aeiy]|er)$/.test(lemma) || lemma.includes(' ')) {
    return lemma.endsWith('ier') ? `${lemma}a` : lemma;
  }
  if (lemma.endsWith('u')) return `${lemma.slice(0, -1)}a`;
  // The last syllable of *avukat* is stressed, and that of *tifel* is not.
  return `${/e.$/.test(lemma) ? toSpelling(beforeVowel(toLetters(lemma))) : lemma}a`;
}
