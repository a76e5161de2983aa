import type { AdjectivePhrase, Gender } from '@kelma/core';
import { memoise, show } from '@kelma/core/plugin';
import { type Grammar, perGrammar } from '../grammar.ts';
import { uncapitalised } from '../spelling.ts';
import { type Group, groupError } from '../syntax/tokens.ts';
import { adjectivesIn, guessesFor, type WrittenAdjective } from './adjectives.ts';
import {
  COUNT_MARK,
  type Frame,
  framesWith,
  type NounFields,
  type Sample,
  type SampledFrame,
  sampled,
} from './frames.ts';
import { GENDERS, SAMPLE_HEADS } from './samples.ts';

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

/** For an adjective that is spelt to suit the end of its noun. */
const VOWEL_LAST = `${SAMPLE_HEADS[0]}a`;

function table(grammar: Grammar, samples: readonly Sample[], preposition: string): SampledFrame[] {
  return framesWith(preposition || undefined).flatMap((frame) =>
    samples.flatMap((sample) => sampled(grammar, frame, sample) ?? []),
  );
}

/** By gender, then by preposition, which is empty for none. */
const tables = perGrammar((grammar) =>
  memoise((gender) => memoise((preposition) => table(grammar, samplesIn(gender as Gender), preposition))),
);

/** Articles, possessives and the like, which would be inflected wrongly as adjectives. */
const frameWords = perGrammar(
  (grammar) => new Set(tables(grammar)('masculine')('').map(({ before, after }) => before + after)),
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

  constructor(grammar: Grammar, written: WrittenFrame, gender: Gender = 'masculine') {
    this.grammar = grammar;
    this.written = written;
    this.samples = written.noun === undefined ? [...samplesIn(gender), { head: VOWEL_LAST, gender }] : [written.noun];
    this.counts = written.before.includes(COUNT_MARK) ? SAMPLE_COUNTS : [undefined];
  }

  /** The frames whose own words are written, those that explain most of them first. */
  private candidates(gender?: Gender): SampledFrame[] {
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
        if (!frame) continue;
        this.checkNotFeminine(frame, most);
        return frame;
      }
    }
    return undefined;
  }

  /** Whether some gender explains more of the words before the noun than `length` characters. */
  private otherGender(length: number): boolean {
    if (wordsOf(this.written.before.slice(length)).length === 0) return false;
    return GENDERS.some((gender) => (this.candidates(gender)[0]?.before.length ?? 0) > length);
  }

  /** *Die* is plural and *a* a preposition, but the translator may well have meant a feminine article. */
  private checkNotFeminine({ preposition, fields }: Frame, explained: number): void {
    const { noun, before, given, group } = this.written;
    const isBarePreposition = before === preposition;
    if (noun || given.number || this.counts.length > 1 || (fields.number !== 'plural' && !isBarePreposition)) return;
    const feminine = new FrameReader(this.grammar, this.written, 'feminine');
    const isFeminine = (candidate: SampledFrame): boolean =>
      candidate.frame.fields.number === undefined &&
      (!isBarePreposition || candidate.frame.fields.det === 'definite') &&
      candidate.before.length >= explained &&
      feminine.withAdjectives(candidate, undefined) !== undefined;
    if (!this.candidates('feminine').some(isFeminine)) return;
    const otherwise = isBarePreposition ? 'put a preposition before the brackets' : 'add |plural';
    throw groupError(group, `this could be for one feminine noun: write it for a masculine one, or ${otherwise}`);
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
      for (const each of adjectivesIn(this.grammar, wordsOf(words), this.written.group)) {
        const adjective = this.adjective(each, position, frame, count);
        if (!adjective) return undefined;
        modifiers.push(adjective);
      }
    }
    const [beforeNumber = ''] = left.split(COUNT_MARK);
    const numberAt = adjectivesIn(this.grammar, wordsOf(beforeNumber), this.written.group).length;
    const whole = modifiers.length > 0 ? { ...frame, fields: { ...frame.fields, modifiers }, numberAt } : frame;
    return this.realise(whole, count).some((each) => each.before === before && each.after === after)
      ? whole
      : undefined;
  }

  private adjective(
    written: WrittenAdjective,
    position: 'before' | 'after',
    frame: Frame,
    count: number | undefined,
  ): AdjectivePhrase | undefined {
    const { word } = written;
    if (frameWords(this.grammar).has(word)) return undefined;
    const isWritten = (form: string): boolean => form.endsWith(word) && /^$|['-]$/.test(form.slice(0, -word.length));
    return guessesFor(written, [...this.written.lemmas, ...this.grammar.adjectives])
      .map((guess) => ({ ...guess, position }))
      .find((adjective) =>
        this.realise({ ...frame, fields: { ...frame.fields, modifiers: [adjective] } }, count).some((each) =>
          wordsOf(each[position]).some(isWritten),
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
  const read = (before: string): Frame | undefined => new FrameReader(grammar, { ...written, before }).read();
  const before = uncapitalised(written.before);
  const frame = read(before);
  if (frame) return frame;
  // A preposition that the language would have contracted: *de le*, *in dem*.
  const [preposition = '', ...rest] = before.split(' ');
  const inner = grammar.prepositions.has(preposition) ? read(rest.join(' ')) : undefined;
  if (inner && inner.preposition === undefined) return { ...inner, preposition };
  const advice =
    written.noun === undefined
      ? 'write them as for one masculine noun'
      : `write them as for one ${show(written.noun.head)}, with the noun in its dictionary form`;
  throw groupError(
    written.group,
    `${grammar.language.name} would not put these words round the noun: ${advice}, and give an irregular adjective's dictionary form after a bar`,
  );
}
