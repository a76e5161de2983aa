import { hashText } from '../characters.ts';
import { SEQUENCED } from '../dependency/import.ts';
import { memoise } from '../lexicon/memoise.ts';
import { RELATIONS } from '../tree/tags.ts';
import type { Word } from '../tree/word.ts';

// biome-ignore format: a word list
/** What the model knows about each word in a line. Those that start with `head` or `sentence` are the same for all. */
export const ATTRIBUTES = [
  'none', 'rel', 'base', 'upos', 'tag', 'xpos', 'lemma', 'ending', 'shape', 'class', 'number', 'slot', 'rank', 'lin',
  'size', 'marker', 'determiner', 'kids', 'marks', 'first', 'firstTag', 'last', 'lastTag', 'child',
  'opening', 'closing', 'frame', 'rivals', 'subjectLemma',
  'headUpos', 'headTag', 'headLemma', 'headRel', 'headClause', 'headKids', 'headMarker', 'headMarks', 'headSubject',
  'headParent', 'headCount', 'headFrame', 'headClass', 'headCommas', 'headClosing', 'headAuxiliary', 'headPronoun',
  'sentenceEnd',
] as const;

export type Attribute = (typeof ATTRIBUTES)[number];

export const ROW: number = ATTRIBUTES.length;

/** Past this many dependents on one head, the rules' order stands. */
export const MAX_DEPENDENTS = 24;

/** One head and the words round it, as numbers. */
export interface Line {
  /** The number of words, which are in the rules' order. */
  readonly count: number;
  readonly head: number;
  /** `ROW` hashed attributes for each word, then a row for the edge of the line. */
  readonly rows: Int32Array;
  /** For each word, one bit for each that must come before it. */
  readonly after: Int32Array;
}

/** Room for the longest line. */
export function emptyLine(): Pick<Line, 'rows' | 'after'> {
  return { rows: new Int32Array((MAX_DEPENDENTS + 2) * ROW), after: new Int32Array(MAX_DEPENDENTS + 1) };
}

export function mix(a: number, b: number): number {
  const product = Math.imul(a ^ (a >>> 15), 0x2c1b3c6d) + b;
  return Math.imul(product ^ (product >>> 13), 0x297a2d39);
}

const hashOf = (text: string | undefined): number => (text === undefined ? 0 : hashText(text));

export interface Spelling {
  readonly lemma: number;
  readonly ending: number;
  readonly shape: number;
}

export const spellingOf: (lemma: string) => Spelling = memoise((lemma) => {
  const lower = lemma.toLowerCase().replace(/\d/g, '0');
  const shape = lemma
    .replace(/\p{Lu}+/gu, 'A')
    .replace(/[\p{Ll}\p{Lo}\p{M}]+/gu, 'a')
    .replace(/\d+/g, '0');
  return { lemma: hashText(lower), ending: hashText(lower.slice(-3)), shape: hashText(shape.slice(0, 4)) };
}, 50_000);

const lemmaOf = (word: Word | undefined): number => (word ? spellingOf(word.lemma).lemma : 0);

/** The tag, made finer by features. Treebanks disagree on whether an *-ing* form is a gerund or a participle. */
export function tagOf(word: Word): number {
  const { VerbForm, Tense } = word;
  const form = VerbForm === 'Part' ? (Tense === 'Pres' ? 'Ger' : VerbForm) : word.Mood === 'Imp' ? 'Imp' : VerbForm;
  const degree = word.Degree === 'Pos' ? undefined : word.Degree;
  return mix(word.uposId + 1, hashOf(form ?? degree ?? word.PronType) + hashOf(word.Poss));
}

const SIZES = [0, 1, 2, 3, 4, 5, 5, 6, 6, 6, 7, 7, 7, 7, 7, 7];

const FRAME_GROUPS = [
  ['nsubj', 'csubj', 'expl'],
  ['obj', 'ccomp', 'xcomp'],
  ['aux', 'cop'],
  ['mark', 'case'],
  ['cc'],
  ['det'],
];

/** A bit for each group of relations that shapes a phrase, by relation. */
const FRAME = RELATIONS.map((name) => 2 << FRAME_GROUPS.findIndex((group) => group.includes(name)));

/** What hangs from a word, worked out once although the word is in two lines: its own and its head's. */
interface Summary {
  readonly tag: number;
  marker: number;
  determiner: number;
  kids: number;
  marks: number;
  subject: number;
  /** The lemma of its shortest modifier. */
  child: number;
  /** Its outermost marks. */
  opening: Word | undefined;
  closing: Word | undefined;
  /** How many commas stand before it, and how many after it. */
  commas: number;
  /** One bit for each of the relations in `FRAME`. */
  frame: number;
  auxiliary: number;
  subjectLemma: number;
  first: Summary;
  last: Summary;
  readonly spelling: Spelling;
}

/** Describes the lines of one sentence, each after those below it. */
export class LineDescriber {
  private readonly summaries = new Map<Word, Summary>();
  private readonly sentenceEnd: number;

  constructor(root: Word) {
    const marks = root.all('punct');
    this.sentenceEnd = marks.some(({ lemma }) => lemma.includes('?')) ? 2 : Number(marks.length > 0);
  }

  /** Notes the words at the edges of a line that is now in its final order. */
  close(head: Word, words: readonly Word[]): void {
    const summary = this.summaryOf(head);
    summary.first = this.summaryOf(words[0] as Word).first;
    summary.last = this.summaryOf(words.at(-1) as Word).last;
  }

  describe(head: Word, words: readonly Word[], { rows, after }: Pick<Line, 'rows' | 'after'>): Line {
    const own = this.summaryOf(head);
    const count = words.length;
    const middle = words.indexOf(head);
    let at = count * ROW;
    rows.fill(0, at, at + ROW);
    const shared = ATTRIBUTES.indexOf('headUpos');
    at += shared;
    rows[at++] = head.uposId + (head.find('cop') ? 100 : 0);
    rows[at++] = own.tag;
    rows[at++] = own.spelling.lemma;
    rows[at++] = hashText(head.rel);
    rows[at++] = hashOf(head.Clause);
    rows[at++] = own.kids;
    rows[at++] = own.marker;
    rows[at++] = own.marks;
    rows[at++] = own.subject;
    rows[at++] = head.head ? mix(head.head.uposId, head.head.relationId) : 0;
    rows[at++] = count;
    rows[at++] = own.frame;
    rows[at++] = hashOf(head.Class);
    rows[at++] = own.commas;
    rows[at++] = lemmaOf(own.closing);
    rows[at++] = own.auxiliary;
    rows[at++] = own.subjectLemma;
    rows[at++] = this.sentenceEnd;

    for (let i = 0; i < count; i++) {
      const word = words[i] as Word;
      const isHead = i === middle;
      const summary = this.summaryOf(word);
      let to = i * ROW;
      rows[to++] = 0;
      rows[to++] = isHead ? 1 : hashText(word.rel) + (word.host ? 1 : 0);
      rows[to++] = isHead ? 1 : word.relationId + (word.host ? 100 : 2);
      rows[to++] = word.uposId + 1;
      rows[to++] = summary.tag;
      rows[to++] = hashOf(word.xpos);
      rows[to++] = summary.spelling.lemma;
      rows[to++] = summary.spelling.ending;
      rows[to++] = summary.spelling.shape;
      rows[to++] = hashOf(word.Class);
      rows[to++] = hashOf(word.Number) + hashOf(word.Case) * 3;
      rows[to++] = isHead ? 1 : hashOf(word.slot?.name) + (i < middle ? 1 : 0);
      rows[to++] = Math.max(-3, Math.min(3, i - middle)) + 4;
      rows[to++] = isHead ? 0 : word.lin;
      rows[to++] = isHead ? 0 : (SIZES[word.size] ?? 8);
      rows[to++] = isHead ? 0 : summary.marker;
      rows[to++] = summary.determiner;
      rows[to++] = isHead ? 0 : summary.kids;
      rows[to++] = isHead ? 0 : summary.marks;
      rows[to++] = summary.first.spelling.lemma;
      rows[to++] = summary.first.tag;
      rows[to++] = summary.last.spelling.lemma;
      rows[to++] = summary.last.tag;
      rows[to++] = isHead ? 0 : summary.child;
      rows[to++] = isHead ? 0 : lemmaOf(summary.opening);
      rows[to++] = isHead ? 0 : lemmaOf(summary.closing);
      rows[to++] = isHead ? 0 : summary.frame;
      rows[to++] = isHead ? 0 : rivalsOf(word, words);
      rows[to++] = isHead ? 0 : summary.subjectLemma;
      for (let from = count * ROW + shared; from < at; from++) rows[to++] = rows[from] as number;
    }
    constrain(words, middle, after);
    return { count, head: middle, rows, after };
  }

  private summaryOf(word: Word): Summary {
    let summary = this.summaries.get(word);
    if (summary) return summary;
    summary = summarise(word);
    this.summaries.set(word, summary);
    return summary;
  }
}

/** Whether others in the line have the word's relation: shorter ones, longer ones or, for `lin`, ones further out. */
function rivalsOf(word: Word, words: readonly Word[]): number {
  let rivals = 0;
  for (const other of words) {
    if (other === word || other.relationId !== word.relationId) continue;
    if (word.lin === 0) rivals |= other.size > word.size ? 1 : 2;
    else if (other.lin * word.lin > 0) rivals |= Math.abs(other.lin) > Math.abs(word.lin) ? 4 : 8;
  }
  return rivals;
}

function summarise(word: Word): Summary {
  const edge = undefined as unknown as Summary;
  const summary: Summary = {
    tag: tagOf(word),
    marker: 0,
    determiner: 0,
    kids: 0,
    marks: 0,
    subject: 0,
    child: 0,
    opening: undefined,
    closing: undefined,
    commas: 0,
    frame: 0,
    auxiliary: 0,
    subjectLemma: 0,
    first: edge,
    last: edge,
    spelling: spellingOf(word.lemma),
  };
  summary.first = summary;
  summary.last = summary;
  for (const dependent of word.dependents) {
    const { base } = dependent;
    if (base === 'punct') {
      summary.marks = (summary.marks + mix(lemmaOf(dependent), Math.sign(dependent.lin))) | 0;
      const { lin } = dependent;
      if (lin < (summary.opening?.lin ?? 0)) summary.opening = dependent;
      if (lin > (summary.closing?.lin ?? 0)) summary.closing = dependent;
      if (dependent.lemma === ',') summary.commas += lin < 0 ? 1 : 16;
      continue;
    }
    summary.kids |= 1 << (dependent.relationId % 31);
    summary.frame |= FRAME[dependent.relationId] as number;
    if (base === 'nsubj' || base === 'expl') summary.subjectLemma = dependent.upos === 'PRON' ? lemmaOf(dependent) : 1;
    if ((base === 'aux' || base === 'cop') && (summary.auxiliary === 0 || dependent.VerbForm === 'Fin')) {
      summary.auxiliary = lemmaOf(dependent);
    }
    if (base === 'case' || base === 'mark') summary.marker = (summary.marker + lemmaOf(dependent)) | 0;
    else if (base === 'det') summary.determiner = lemmaOf(dependent);
    else if (base === 'nsubj' || base === 'expl') summary.subject = mix(dependent.uposId, Math.min(dependent.size, 5));
    else if (base !== 'conj' && summary.child === 0) summary.child = lemmaOf(dependent);
  }
  return summary;
}

/** The rules' order obeys `lin`, `front` and the IDs of conjuncts, so the model only has to keep those parts of it. */
function constrain(words: readonly Word[], middle: number, after: Int32Array): void {
  after.fill(0, 0, words.length);
  for (let i = 0; i < words.length; i++) {
    const first = words[i] as Word;
    for (let j = i + 1; j < words.length; j++) {
      const second = words[j] as Word;
      const isFixed =
        i === middle
          ? second.place !== undefined
          : j === middle
            ? first.place !== undefined
            : first.place === 'front' ||
              (first.lin !== 0 && second.lin !== 0) ||
              (first.lin === 0 && second.lin === 0 && first.base === second.base && SEQUENCED.has(first.base));
      if (isFixed) after[j] = (after[j] as number) | (1 << i);
    }
  }
}
