import type { Phrase } from '@kelma/core';
import { hashText, isClausal, isVerb, lower, type Pipeline, type Word } from '@kelma/core/plugin';
import { CLOSING, OPENING } from '../search/scorer.ts';

/** What the pipeline made of one tree, up to morphology. Each list has an entry for each word. */
export interface Run {
  readonly forms: string[];
  /** The tag of its phrase. */
  readonly phrases: number[];
  /** A hash of its form, its phrase and its agreement features. */
  readonly keys: number[];
  /** A hash of its agreement features and its role in its clause. */
  readonly roles: number[];
}

const mix = (hash: number, value: number): number => Math.imul(hash ^ value, 0x01000193);

/** The values of one feature differ in their first letter or their last two: `Pres`, `Past`, `Part`. */
const note = (hash: number, value: string | undefined): number =>
  mix(
    hash,
    value === undefined
      ? 0
      : value.charCodeAt(0) | (value.charCodeAt(value.length - 1) << 8) | (value.charCodeAt(value.length - 2) << 16),
  );

function agreementOf(word: Word): number {
  const counted = note(note(note(word.uposId + 1, word.Number), word.Gender), word.Person);
  return note(note(note(note(note(counted, word.Case), word.Definite), word.VerbForm), word.Tense), word.Mood);
}

/** Moves each word's tag from its markup to a map, since markup can keep a suffix apart from its verb. */
function takeTags(word: Word, tags: Map<Word, number>): void {
  tags.set(word, Number(word.markup?.link) | 0);
  word.markup = undefined;
  for (const dependent of word.dependents) takeTags(dependent, tags);
}

function append(run: Run, form: string, phrase: number, agreement: number, role: number): void {
  run.forms.push(form);
  run.phrases.push(phrase);
  run.keys.push(mix(mix(agreement, hashText(form)), phrase) >> 1);
  run.roles.push(mix(agreement, role) >> 1);
}

/** The words of a valid tree, ordered and inflected but not yet spelt, between the ends of a sentence if it is one. */
export function runOf(pipeline: Pipeline, tree: Phrase): Run {
  const lowered = lower(tree, pipeline.language);
  const tags = new Map<Word, number>();
  takeTags(lowered, tags);
  const first = pipeline.words(lowered);

  const run: Run = { forms: [], phrases: [], keys: [], roles: [] };
  const isSentence = isClausal(tree) || (tree.type === 'text' && /[.!?]$/.test(tree.value));
  if (isSentence) append(run, OPENING, -1, 0, 0);
  for (let word = first; word; word = word.next) {
    // A word that syntax added belongs to the phrase of its head.
    let phrase = tags.get(word);
    for (let above = word.head; above && phrase === undefined; above = above.head) phrase = tags.get(above);
    let role = word.relationId;
    for (let above = word.head; above && !isVerb(above); above = above.head) role = mix(role + 1, above.relationId);
    // Canned text may have alternatives for each of its words.
    if (word.canned) for (const form of word.form.split(' ')) append(run, form, phrase ?? -1, 0, role);
    else append(run, word.form, phrase ?? -1, agreementOf(word), role);
  }
  if (isSentence) append(run, CLOSING, -1, 0, 0);
  return run;
}
