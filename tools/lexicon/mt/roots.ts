import { toLetters } from '../../../languages/mt/src/morphology/syllables.ts';

/** The consonants that every form of a word shares: no glides, and none twice in a row. */
export function consonantsOf(word: string): string {
  return toLetters(word.toLowerCase())
    .replace(/[aeiouīàèìòùjw']/g, '')
    .replace(/(.)\1+/g, '$1');
}

/** Wiktionary's tables mix in the forms of related words: *missier* under *omm*. */
export function isSameRoot(lemma: string, form: string): boolean {
  const root = consonantsOf(lemma);
  return (
    ['', 'n', 't', 's', 'ʕ', 'ʕn', 'ʕt'].some((ending) => consonantsOf(root + ending) === consonantsOf(form)) ||
    /iku$/.test(lemma)
  );
}
