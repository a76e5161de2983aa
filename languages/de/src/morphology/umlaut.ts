import { capitalised } from '@kelma/core/plugin';

const UMLAUTS: Readonly<Record<string, string>> = { a: 'ä', aa: 'ä', au: 'äu', o: 'ö', oo: 'ö', u: 'ü' };

/** Changes the last vowel that can change: *Häus(er)*, *Väter*, *Säl(e)*, *Äpfel*. */
export function umlaut(word: string): string {
  return word.replace(/(?:a[au]?|oo?|u)(?=[^aou]*$)/i, (vowel) => {
    const changed = UMLAUTS[vowel.toLowerCase()] as string;
    return vowel === vowel.toLowerCase() ? changed : capitalised(changed);
  });
}

/** Without its last umlaut. */
export const withoutUmlaut = (form: string): string =>
  form
    .normalize('NFD')
    .replace(/\u0308(?!.*\u0308)/, '')
    .normalize('NFC');
