import { umlaut } from '../morphology/umlaut.ts';

const WITH_UMLAUT = /(?:arzt|anwalt|koch|^bauer|^graf|gott|rat|franzos|^jud|sachs|schwager|narr|papst|hund|wolf)$/i;

/** The same word serves for a woman, and keeps its gender. */
const WITHOUT_FEMININE =
  /(?:mensch|gast|^fan|^star|^boss|ling|vater|sohn|bruder|onkel|^opa|^papa|neffe|junge|kumpel|kater)$/i;

/** *Lehrerin*, *Kundin*, *Ärztin*, *Kauffrau*. */
export function feminineOf(noun: string): string | undefined {
  if (WITHOUT_FEMININE.test(noun)) return undefined;
  if (/mann$/i.test(noun)) return noun.replace(/mann$/, 'frau').replace(/Mann$/, 'Frau');
  const stem = noun.replace(/e$|(?<=er)er$/, '');
  return `${WITH_UMLAUT.test(stem) && !/krat$|pirat$/i.test(stem) ? umlaut(stem) : stem}in`;
}
