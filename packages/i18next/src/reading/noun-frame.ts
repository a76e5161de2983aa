import { type AdjectivePhrase, adj, coord, type Gender, text } from '@kelma/core';
import { memoise, show } from '@kelma/core/plugin';
import type { Grammar } from '../grammar.ts';
import { type Group, groupError } from '../syntax/tokens.ts';
import {
  COUNT_MARK,
  type Frame,
  framesWith,
  type NounFields,
  type Sample,
  type SampledFrame,
  sampled,
} from './frames.ts';
import { GENDERS, lemmaCandidates, perGrammar, SAMPLE_HEADS, textOf, uncapitalised } from './samples.ts';

/** The words round a noun, as a translator wrote them. */
export interface WrittenFrame {
  readonly group: Group;
  /** With `COUNT_MARK` for a number. */
  readonly before: string;
  readonly after: string;
  /** The noun, where the message itself has it. */
  readonly noun: Sample | undefined;
  /** What the notes have settled. */
  readonly given: NounFields;
  readonly isOrdinal: boolean;
  readonly lemmas: readonly string[];
}

/** One, a few, and many: enough to meet each article that a number may call for. */
const SAMPLE_COUNTS = [1, 4, 100];

const samplesIn = (gender: Gender): Sample[] => SAMPLE_HEADS.map((head) => ({ head, gender }));

function table(grammar: Grammar, samples: readonly Sample[], preposition: string): SampledFrame[] {
  return framesWith(preposition || undefined).flatMap((frame) =>
    samples.flatMap((sample) => sampled(grammar, frame, sample) ?? []),
  );
}

/** By gender, then by preposition, which is empty for none. */
const tables = perGrammar((grammar) =>
  memoise((gender) => memoise((preposition) => table(grammar, samplesIn(gender as Gender), preposition))),
);

const conjunctions = perGrammar((grammar) =>
  (['and', 'or'] as const).map((conjunction) =>
    textOf(grammar, { phrase: coord([text('0'), text('0')], { conjunction }) }).replace(/^0 | 0$/g, ''),
  ),
);

const wordsOf = (text: string): string[] => text.replaceAll(COUNT_MARK, ' ').split(' ').filter(Boolean);

/** What is left of the written words once a frame's own are taken away, if it has them. */
function remainder({ before, after }: SampledFrame, written: WrittenFrame): [string, string] | undefined {
  if (!written.before.startsWith(before) || !` ${written.after}`.endsWith(after && ` ${after}`)) return undefined;
  const rest = written.before.slice(before.length);
  if (/\p{L}$/u.test(before) && /^[\p{L}'-]/u.test(rest)) return undefined;
  return [rest, written.after.slice(0, written.after.length - after.length)];
}

class FrameReader {
  private readonly grammar: Grammar;
  private readonly written: WrittenFrame;
  private readonly samples: readonly Sample[];
  private readonly counts: readonly (number | undefined)[];

  constructor(grammar: Grammar, written: WrittenFrame) {
    this.grammar = grammar;
    this.written = written;
    this.samples = written.noun === undefined ? samplesIn('masculine') : [written.noun];
    this.counts = written.before.includes(COUNT_MARK) ? SAMPLE_COUNTS : [undefined];
  }

  /** The frames whose own words are written, those that explain most of them first. */
  candidates(gender?: Gender): SampledFrame[] {
    const { grammar, written } = this;
    if (wordsOf(`${written.before} ${written.after}`).length === 0) {
      return [{ frame: { fields: {} }, before: '', after: '' }];
    }
    const tableFor = (preposition: string): SampledFrame[] =>
      written.noun === undefined || gender
        ? tables(grammar)(gender ?? 'masculine')(preposition)
        : table(grammar, this.samples, preposition);
    const fitting = (prepositions: readonly string[]): SampledFrame[] =>
      prepositions.flatMap(tableFor).filter((each) => remainder(each, written));

    const [first = ''] = wordsOf(written.before);
    const plain = fitting(grammar.prepositions.has(first) ? [first, ''] : ['']);
    const isExplained = plain.some(({ before }) => before !== '');
    const contracted = first === '' || isExplained ? [] : fitting(grammar.contracting);
    const explained = ({ before, after }: SampledFrame): number => before.length + after.length;
    return [...plain, ...contracted].sort((a, b) => explained(b) - explained(a));
  }

  /** The first frame that, with adjectives for the other words, gives what was written. */
  read(): Frame | undefined {
    const candidates = this.candidates();
    const most = candidates[0]?.before.length ?? 0;
    // Else the article of another gender would pass for an adjective.
    if (this.otherGender(most)) return undefined;
    for (const candidate of candidates) {
      if (candidate.before.length < most) continue;
      for (const count of this.counts) {
        const frame = this.withAdjectives(candidate, count);
        if (frame) return frame;
      }
    }
    return undefined;
  }

  /** A gender that explains more of the words before the noun than `length` characters. */
  otherGender(length: number): Gender | undefined {
    if (wordsOf(this.written.before.slice(length)).length === 0) return undefined;
    return GENDERS.find((gender) => (this.candidates(gender)[0]?.before.length ?? 0) > length);
  }

  private withAdjectives(candidate: SampledFrame, count: number | undefined): Frame | undefined {
    const { given, before, after } = this.written;
    const frame: Frame = { ...candidate.frame, fields: { ...candidate.frame.fields, ...given } };
    const [left = '', right = ''] = remainder(candidate, this.written) ?? [];
    const modifiers: AdjectivePhrase[] = [];
    for (const [position, words] of [
      ['before', left],
      ['after', right],
    ] as const) {
      for (const word of wordsOf(words)) {
        const adjective = this.adjective(word, position, frame, count);
        if (!adjective) return undefined;
        modifiers.push(adjective);
      }
    }
    const whole = modifiers.length > 0 ? { ...frame, fields: { ...frame.fields, modifiers } } : frame;
    return this.realise(whole, count).some((each) => each.before === before && each.after === after)
      ? whole
      : undefined;
  }

  private adjective(
    word: string,
    position: 'before' | 'after',
    frame: Frame,
    count?: number,
  ): AdjectivePhrase | undefined {
    const { grammar, written } = this;
    if (grammar.prepositions.has(word) || grammar.adapting.has(word) || conjunctions(grammar).includes(word)) {
      throw groupError(
        written.group,
        `${show(word)} is no adjective: close the brackets before it, or open them after it`,
      );
    }
    if (!/^[\p{L}\p{M}\d'-]+$/u.test(word)) {
      throw groupError(written.group, `${show(word)} is no word: marks belong outside the brackets`);
    }
    // An article may be written as one with it: *il-ġdid*.
    const stems = [word.slice(word.indexOf('-') + 1), word].flatMap((each) => lemmaCandidates(each, written.lemmas));
    return stems
      .map((lemma) => adj(lemma, { position }))
      .find((adjective) =>
        this.realise({ ...frame, fields: { ...frame.fields, modifiers: [adjective] } }, count).some((each) =>
          wordsOf(each[position]).some(
            (form) => form === word || (/['-]$/.test(form.slice(0, -word.length)) && form.endsWith(word)),
          ),
        ),
      );
  }

  private realise(frame: Frame, count: number | undefined): SampledFrame[] {
    const number = this.written.isOrdinal ? { ordinal: count } : { quantity: count };
    const counted = { ...frame, fields: { ...frame.fields, ...number } };
    return this.samples.flatMap((sample) => sampled(this.grammar, counted, sample) ?? []);
  }
}

/** Finds the frame that the language realises as the translator's words, or throws a `KelmaError` that says why not. */
export function readFrame(grammar: Grammar, written: WrittenFrame): Frame {
  const frame = new FrameReader(grammar, { ...written, before: uncapitalised(written.before) }).read();
  if (frame) return frame;
  const advice =
    written.noun === undefined
      ? 'write them as for one masculine noun'
      : `write them as for one ${show(written.noun.head)}, with the noun in its dictionary form`;
  throw groupError(
    written.group,
    `${grammar.language.name} would not put these words round the noun: ${advice}, and give an irregular adjective's dictionary form after a bar`,
  );
}
