import { capitalised, hasCapital } from '../orthography/capitals.ts';

export const isInCapitals = (form: string): boolean => form === form.toUpperCase() && /\p{Lu}.*\p{Lu}/u.test(form);

const plain = (form: string): string => form.toLowerCase().replaceAll('’', "'");

/** The same but for capitals and the shape of an apostrophe. */
export const areAlike = (a: string, b: string): boolean => a === b || plain(a) === plain(b);

/** A change of ending, made to the text's own spelling of the stem: *e-mail* to *e-mails*, though the lemma is *email*. */
export function withSameStem(given: string, before: string, after: string, anyStem: boolean): string | undefined {
  let shared = 0;
  while (shared < before.length && before[shared] === after[shared]) shared++;
  const ending = before.slice(shared);
  const stem = given.slice(0, given.length - ending.length);
  const fits =
    shared > 2 &&
    before !== after &&
    (anyStem || Math.abs(stem.length - shared) < 2) &&
    areAlike(given.slice(stem.length), ending) &&
    areAlike(stem.slice(-1), before.charAt(shared - 1));
  return fits ? stem + after.slice(shared) : undefined;
}

/** A form with the capitals that the text gave the word, beyond those that the plugin gave it in `before`. */
export function inCaseOf(given: string, before: string, form: string): string {
  if (isInCapitals(given) && !isInCapitals(before.slice(0, 2))) return form.toUpperCase();
  return hasCapital(given) && !hasCapital(before) ? capitalised(form) : form;
}
