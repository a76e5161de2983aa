import type { NounFields } from '../reading/frames.ts';

/** A value that names a noun in the resources. It is plain JSON, and `noun` makes it. */
export interface NounReference {
  readonly nounKey: string;
  readonly fields?: NounFields;
}

/** The noun that the resources of the message's language have under a key: `noun('nouns.invoice')`. */
export function noun(key: string, fields?: NounFields): NounReference {
  return { nounKey: key, fields };
}

export function isNounReference(value: unknown): value is NounReference {
  return typeof value === 'object' && value !== null && typeof (value as NounReference).nounKey === 'string';
}
