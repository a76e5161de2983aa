import type { AdjectivePhrase, Case, Gender, NounPhrase, Phrase } from '@kelma/core';
import { chainTree, toText, wordsFrom } from '@kelma/core/internal';
import type { Word } from '@kelma/core/plugin';
import type { Grammar } from '../grammar.ts';
import { comparable } from '../spelling.ts';
import { unlessRefused } from './samples.ts';

export type NounFields = Omit<NounPhrase, 'type' | 'head'>;

/** Without the fields that are undefined, which would overrule others in a spread. */
export function settled(fields: NounFields): NounFields {
  return Object.fromEntries(Object.entries(fields).filter(([, value]) => value !== undefined));
}

/**
 * What the words round a noun in a message say about it: *mit dem neuen …*. This is not the lexicon's valency frame.
 */
export interface Frame {
  readonly preposition?: string;
  readonly motion?: boolean;
  readonly fields: NounFields;
  /** How many adjectives stand before the number, where the order of several words has to be kept. */
  readonly numberAt?: number;
  /** The cases that its words fit, where those are several. The first is the one that it has by default. */
  readonly openCases?: readonly Case[];
  /** The noun is used as the possessor of another, or as the first part of a compound. */
  readonly use?: 'possessor' | 'compound';
}

/** A frame, and the text on each side of a sample noun in it. */
export interface SampledFrame {
  readonly frame: Frame;
  readonly before: string;
  readonly after: string;
}

/** A noun to realise a frame with. */
export interface Sample {
  readonly head: string;
  readonly gender?: Gender;
}

export function underPreposition({ preposition, motion }: Omit<Frame, 'fields'>, object: Phrase): Phrase {
  return preposition === undefined ? object : { type: 'pp', head: preposition, object, motion };
}

/** The lemmas of a frame's adjectives. */
export function adjectivesOf({ fields }: Frame): string[] {
  return fields.modifiers?.map((each) => (each as AdjectivePhrase).head) ?? [];
}

/** Gives a noun's adjectives and number the order that they were written in, whatever the language would choose. */
export function keepOrder(noun: Word, { fields, numberAt }: Frame): void {
  if (numberAt === undefined) return;
  const words = noun
    .all('amod')
    .filter(({ numeral }) => !numeral)
    .slice(0, fields.modifiers?.length);
  const left = words.filter(({ place }) => place === 'before');
  left.splice(numberAt, 0, ...noun.dependents.filter(({ numeral }) => numeral));
  for (const [i, word] of left.entries()) word.lin = i - left.length;
  for (const [i, word] of words.filter(({ place }) => place === 'after').entries()) word.lin = i + 1;
}

/** Stands for the number, in a translator's words and in a sample's. */
export const COUNT_MARK = '\u0001';
const NOUN_MARK = '\u0000';

/** Realises a frame round a sample noun. It returns undefined if that is refused, or the noun is not in the result. */
export function sampled(grammar: Grammar, frame: Frame, sample: Sample): SampledFrame | undefined {
  return unlessRefused(() => realised(grammar, frame, sample));
}

function realised(grammar: Grammar, frame: Frame, { head, gender }: Sample): SampledFrame | undefined {
  const { pipeline } = grammar;
  const phrase = underPreposition(frame, { type: 'np', head, gender, ...frame.fields });
  const lowered = pipeline.lower(phrase);
  keepOrder(lowered, frame);
  const words = wordsFrom(chainTree(grammar.arrange(lowered)));
  pipeline.morphology(words[0]);
  const first = pipeline.orthography(words[0], false);
  for (const word of words) {
    if (word.upos === 'NOUN' && !word.head) word.form = NOUN_MARK;
    // Maltese writes *100-il* where a translator has only the placeholder.
    if (word.numeral) word.form = COUNT_MARK;
  }
  const [before = '', after] = toText(first).split(NOUN_MARK);
  return after === undefined ? undefined : { frame, before: comparable(before), after: comparable(after) };
}
