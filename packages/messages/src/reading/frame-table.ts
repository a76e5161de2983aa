import { type Pronoun, pronoun } from '@kelma/core';
import { memoise } from '@kelma/core/plugin';
import { type Grammar, perGrammar } from '../grammar.ts';
import {
  type Frame,
  type NounFields,
  type Sample,
  type SampledFrame,
  sampled,
  settled,
  underPreposition,
} from './frames.ts';
import { casesOf, distinct, GENDERS, gendersOf, NUMBERS, SAMPLE_HEADS, STAND_IN, thisNoun } from './samples.ts';

// A language has thousands of frames, and realising them all would hold up an app's first message. So each is realised
// only when it is reached, and only if it looks like the written words.

/** What opens a noun phrase. */
type Opening = Pick<NounFields, 'det' | 'possessor' | 'specifier'>;

const DETERMINERS = ['definite', 'indefinite', 'this', 'that', 'no', 'every', 'all', 'which', 'some'] as const;

/** The forms of an article may not look alike (*o* and *as*, *un* and *des*), so articles are always tried. */
const ARTICLES: readonly Opening['det'][] = ['definite', 'indefinite', 'partitive'];

const POSSESSORS: readonly Pronoun[] = [
  ...NUMBERS.flatMap((number) => [pronoun({ person: 2, number }), pronoun({ person: 1, number })]),
  pronoun({ person: 2, formal: true }),
  ...GENDERS.map((gender) => pronoun({ gender })),
  pronoun({ number: 'plural' }),
];

/** The likeliest first. */
const OPENINGS: readonly Opening[] = [
  {},
  ...DETERMINERS.map((det) => ({ det })),
  ...POSSESSORS.map((possessor) => ({ possessor })),
  { det: 'partitive' },
  { det: 'howMany' },
  ...(['definite', 'all'] as const).flatMap((det) => POSSESSORS.map((possessor) => ({ det, possessor }))),
];

/** The singular is left open, for a count or the noun itself to decide. */
const FRAME_NUMBERS = [undefined, 'plural'] as const;

const wordsIn = (text: string): string[] =>
  text
    .toLowerCase()
    .normalize('NFD')
    .match(/[\p{L}\p{M}]+/gu) ?? [];

/** A determiner keeps its first letter, or in a contraction the next two: *esta* and *nestas*. */
const looksLike = (word: string, form: string): boolean =>
  word[0] === form[0] || (form.length > 2 && word.includes(form.slice(1, 3), 1));

/** An opening, with the words that each of its parts may be. They are filled in when first needed. */
interface KnownOpening {
  readonly opening: Opening;
  words?: readonly (readonly string[])[];
}

/** The frames of a language, each realised once for a sample noun. */
class FrameTable {
  private readonly grammar: Grammar;
  private readonly openings: readonly KnownOpening[];
  /** For a preposition and some samples, the frames realised so far: a list for each number and opening in turn. */
  private readonly rows = memoise((): (readonly SampledFrame[] | undefined)[] => [], 500, 200);
  private readonly motions = memoise((preposition) =>
    distinct(this.grammar, [undefined, true], (motion) =>
      underPreposition({ preposition, motion }, thisNoun(this.grammar)),
    ),
  );

  constructor(grammar: Grammar) {
    this.grammar = grammar;
    const specified = [undefined, 'definite' as const].flatMap((det) =>
      grammar.specifiers.map((specifier) => ({ det, specifier })),
    );
    this.openings = [...OPENINGS, ...specified].map((opening) => ({ opening }));
  }

  /** The frames with a preposition, or without any, that may be in a text. The likeliest come first. */
  *framesIn(text: string, samples: readonly Sample[], preposition?: string): Generator<SampledFrame> {
    const words = wordsIn(text);
    const row = this.rows(JSON.stringify([preposition, samples]));
    for (const [n, number] of FRAME_NUMBERS.entries()) {
      for (const [i, known] of this.openings.entries()) {
        if (!this.mayOpen(words, known)) continue;
        const place = n * this.openings.length + i;
        row[place] ??= this.realised({ ...known.opening, number }, samples, preposition);
        yield* row[place];
      }
    }
  }

  private realised(fields: NounFields, samples: readonly Sample[], preposition: string | undefined): SampledFrame[] {
    // A preposition decides the case.
    const frames: Frame[] =
      preposition === undefined
        ? casesOf(this.grammar).map((each) => ({ fields: settled({ ...fields, case: each }) }))
        : this.motions(preposition).map((motion) => ({ preposition, motion, fields: settled(fields) }));
    return frames.flatMap((frame) => samples.flatMap((sample) => sampled(this.grammar, frame, sample) ?? []));
  }

  /** The prepositions that may be contracted in a word, judged by its first letter: *à* for *aux*, *em* for *neste*. */
  prepositionsIn(word: string): string[] {
    const initial = wordsIn(word)[0]?.[0];
    return this.grammar.contracting.filter((preposition) =>
      [...wordsIn(preposition), ...this.wordsOf({ preposition, fields: { det: 'definite' } })].some(
        (each) => each[0] === initial,
      ),
    );
  }

  private mayOpen(words: readonly string[], known: KnownOpening): boolean {
    const { det, possessor, specifier } = known.opening;
    known.words ??= [
      specifier && { specifier },
      det && !ARTICLES.includes(det) && { det },
      possessor && { possessor },
    ].flatMap((fields) => (fields ? [this.wordsOf({ fields })] : []));
    return known.words.every((forms) => forms.some((form) => words.some((word) => looksLike(word, form))));
  }

  private wordsOf(frame: Frame): string[] {
    return this.wordsByFrame(JSON.stringify(frame));
  }

  /** Each message asks again for the words of every determiner and preposition. */
  private readonly wordsByFrame = memoise((key) => {
    const frame: Frame = JSON.parse(key);
    return FRAME_NUMBERS.flatMap((number) => {
      const sample = { head: STAND_IN, gender: 'masculine' } as const;
      const { before = '', after = '' } =
        sampled(this.grammar, { ...frame, fields: { ...frame.fields, number } }, sample) ?? {};
      return wordsIn(`${before} ${after}`);
    });
  });
}

export const frameTableOf: (grammar: Grammar) => Pick<FrameTable, 'framesIn' | 'prepositionsIn'> = perGrammar(
  (grammar) => new FrameTable(grammar),
);

/** Each spelling of a preposition with the definite article. */
const contractionsOf = perGrammar((grammar) =>
  memoise((preposition) => {
    const motions = casesOf(grammar).length > 1 ? [false, true] : [false];
    const frames = FRAME_NUMBERS.flatMap((number) =>
      motions.map((motion): Frame => ({ preposition, motion, fields: { det: 'definite', number } })),
    );
    return frames.flatMap((frame) =>
      gendersOf(grammar).map((gender) => sampled(grammar, frame, { head: STAND_IN, gender })?.before),
    );
  }),
);

/** The most letters that a preposition can have when it is contracted with its article. */
const LONGEST_CONTRACTION = 6;

/** A preposition in any spelling, alone or as one word with an article: *à*, *d'*, *aux*. */
export function isPreposition(grammar: Grammar, word: string): boolean {
  if (grammar.prepositions.has(word) || grammar.adapting.get(word)?.upos === 'ADP') return true;
  if (word === '' || word.length > LONGEST_CONTRACTION) return false;
  return frameTableOf(grammar)
    .prepositionsIn(word)
    .some((preposition) => contractionsOf(grammar)(preposition).includes(word));
}

/** An article, possessive or the like. */
export function isFrameWord(grammar: Grammar, word: string): boolean {
  if (grammar.determiners.has(word)) return true;
  const samples = SAMPLE_HEADS.map((head) => ({ head, gender: 'masculine' as const }));
  return [...frameTableOf(grammar).framesIn(word, samples)].some(({ before, after }) => before + after === word);
}
