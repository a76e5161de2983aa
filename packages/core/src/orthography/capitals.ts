import type { Word } from '../tree/word.ts';

/** *iPhone* and *eBay* keep their spelling, and so does an address. */
export function hasOwnCapitals({ form, upos }: Word): boolean {
  if (upos === 'DET' || upos === 'PRON') return false;
  if (/^\S+@\S|^[a-z]+:\/\/|^www\./.test(form)) return true;
  const lower = form.toLowerCase();
  return lower !== form && lower[0] === form[0] && /^\p{Ll}+\p{Lu}/u.test(form);
}

/** The form with a capital first letter. */
export function capitalised(form: string): string {
  const code = form.codePointAt(0) ?? 0;
  if (code < 128) return code >= 97 && code <= 122 ? String.fromCharCode(code - 32) + form.slice(1) : form;
  const letter = String.fromCodePoint(code);
  return letter.toUpperCase() + form.slice(letter.length);
}

/** The form with a small first letter. */
export function uncapitalised(form: string): string {
  const letter = String.fromCodePoint(form.codePointAt(0) ?? 0);
  return form && letter.toLowerCase() + form.slice(letter.length);
}

/** Whether the form starts with a capital. */
export function hasCapital(form: string): boolean {
  return form !== uncapitalised(form);
}
