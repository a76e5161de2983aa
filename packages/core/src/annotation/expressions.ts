import { entryValue, hasEntry, withEntry } from '../conllu/misc.ts';
import { SPACES } from '../conllu/spaces.ts';
import { wordList } from '../lexicon/word-lists.ts';
import { UPOS_IDS, type Upos } from '../tree/tags.ts';
import type { Word } from '../tree/word.ts';
import type { Annotation } from './declarations.ts';
import type { Labels } from './labels.ts';
import { UdWord } from './ud-word.ts';

// In MISC, the head of a multiword expression has the lemma and tag of the whole, and its other words are marked as
// parts.
const LEMMA = 'Expression';
const TAG = 'ExpressionPos';
const PART = 'InExpression=Yes';

export const isExpressionNote = (name: string): boolean => name === LEMMA || name === TAG;

export const isPartOfExpression = (misc: string | undefined): boolean => hasEntry(misc, PART);

/** Splits off the punctuation at each end. A period stays, since it may belong to an abbreviation or an ordinal. */
const EDGE_MARKS = /^([(["“„«¿¡]{0,3})(.*?)([)\]"”»,;:!?]{0,3})$/;

/** An elided word at the start, the rest, and an enclitic: *n'*, *est*, *-ce*. */
const leaningParts = (word: string): string[] =>
  /^(\p{L}{1,6}['’](?=.))?(.+?)(-\p{L}{1,6})?$/u.exec(word)?.slice(1).filter(Boolean) ?? [];

const FIXED = new Set<Upos>(['ADP', 'ADV', 'AUX', 'CCONJ', 'DET', 'INTJ', 'PART', 'PRON', 'SCONJ']);

/** In any other expression, these hang from the next word: pomme *de* terre. */
const BEFORE_CONTENT: Partial<Record<Upos, string>> = { ADP: 'case', DET: 'det', CCONJ: 'cc' };

type Part = Pick<UdWord, 'form' | 'space' | 'lemma'> & { readonly upos?: Upos };

/** Splits a word that has spaces into the words that UD has: *à côté de*, *New York*, *March 5, 2027*, a user's text. */
export class ExpressionSplitter {
  private readonly known = new Map<string, { readonly upos: Upos; readonly lemma: string }>();
  private readonly isHeadLast: boolean;
  private readonly labels: Labels;

  constructor({ parts = {}, nounHead }: Annotation, labels: Labels) {
    for (const [upos, list] of Object.entries(parts) as [Upos, string][]) {
      for (const [form = '', lemma = form] of wordList(list).map((entry) => entry.split(':'))) {
        this.known.set(form, { upos, lemma });
      }
    }
    this.isHeadLast = nounHead === 'last';
    this.labels = labels;
  }

  /** The words of an expression, with their forms and arcs. The whole becomes the one that heads them. */
  split(whole: UdWord): UdWord[] {
    const { upos, lemma = whole.form, fused } = whole;
    const parts = this.partsOf(whole);
    const isFixed = FIXED.has(upos);
    const head = this.headOf(parts, upos);

    const words = parts.map((part, i): UdWord => {
      const { form, space, lemma } = part;
      const spelling = { form, surface: form, space, fused: fused && i === 0 };
      if (part === head) return Object.assign(whole, spelling, { lemma, upos: this.tagOfHead(whole, part) });
      // En *train* de, a *lot* of, 3 *km*.
      const before = parts[i - 1]?.upos ?? 'X';
      const isNoun = upos === 'NUM' ? before === 'NUM' : upos !== 'PROPN' && before in BEFORE_CONTENT;
      const labels = { lemma, upos: part.upos ?? (isNoun ? 'NOUN' : upos), head: whole, deprel: 'fixed', misc: PART };
      return Object.assign(new UdWord(whole.word, 0, spelling), labels);
    });
    // Short arcs, so that a long text is quick to check for crossings.
    let unmarked = whole;
    for (const word of words) {
      if (word.upos === 'PUNCT' && word !== whole) word.head = unmarked;
      else unmarked = word;
    }
    if (!isFixed) attachContent(words, whole);
    else if (words.length > 1 && this.labels.allows(whole.upos, 'ExtPos', upos)) whole.feats.ExtPos = upos;
    whole.misc = withEntry(whole.misc, LEMMA, lemma);
    if (whole.upos !== upos) whole.misc = withEntry(whole.misc, TAG, upos);
    return words;
  }

  private headOf(parts: readonly Part[], upos: Upos): Part | undefined {
    const unmarked = parts.filter((part) => part.upos !== 'PUNCT');
    const content = FIXED.has(upos) ? [] : unmarked.filter((part) => part.upos === undefined || part.upos === 'NUM');
    if (upos !== 'NOUN') return content[0] ?? unmarked[0] ?? parts[0];
    // *Attorneys* general.
    const inflected = content.filter(({ form, lemma }) => form.toLowerCase() !== lemma?.toLowerCase());
    return (inflected.length > 0 ? inflected : content).at(this.isHeadLast ? -1 : 0) ?? unmarked[0] ?? parts[0];
  }

  /** The head keeps the tag of the whole expression if its own tag might not suit its relation. */
  private tagOfHead({ upos }: UdWord, { upos: own = upos }: Part): Upos {
    if (FIXED.has(upos)) return this.labels.allows(own, 'ExtPos', upos) ? own : upos;
    return upos === 'PROPN' && own === 'NUM' ? own : upos;
  }

  private partsOf({ form, lemma = '', space, upos }: UdWord): Part[] {
    const pieces = form.split(SPACES);
    const lemmas = lemma.split(SPACES);
    // A user's text is not analysed.
    const look = (text: string): Pick<Part, 'lemma' | 'upos'> | undefined =>
      upos === 'X' ? undefined : this.known.get(text.toLowerCase().replace('’', "'"));
    return pieces.flatMap((piece, i) => {
      if (i % 2 === 1) return [];
      const [, opening = '', word = piece, closing = ''] = EDGE_MARKS.exec(piece) ?? [];
      const leaning = leaningParts(word);
      const isDivisible = leaning.length > 1 && leaning.some(look);
      const forms = [...opening, ...(isDivisible ? leaning : [word]), ...closing].filter(Boolean);
      const ownLemma = forms.length === 1 && lemmas.length === pieces.length ? lemmas[i] : undefined;
      return forms.map((each, j) => ({
        form: each,
        space: j > 0 ? '' : (pieces[i - 1] ?? space),
        lemma: ownLemma || each,
        upos: tagByShape(each),
        ...look(each),
      }));
    });
  }
}

function tagByShape(form: string): Upos | undefined {
  if (/^\d+(?:[.,:]\d+)*\.?$/.test(form)) return 'NUM';
  if (/^(?:[\p{S}%&#@§]+|\p{Lu}{1,2}\$)$/u.test(form)) return 'SYM';
  return /^\p{P}+$/u.test(form) ? 'PUNCT' : undefined;
}

function attachContent(words: readonly UdWord[], head: UdWord): void {
  let next: UdWord | undefined;
  let relation = 'flat';
  for (const word of words.toReversed()) {
    const functional = BEFORE_CONTENT[word.upos];
    if (word === head) relation = 'compound';
    else if (next && functional) {
      word.head = next;
      word.deprel = functional;
      if (next.deprel === 'flat' && next !== head && functional !== 'det')
        next.deprel = functional === 'cc' ? 'conj' : 'nmod';
      continue;
    } else word.deprel = relation;
    if (word.upos !== 'PUNCT') next = word;
  }
}

/** Joins the words of each expression that Kelma split, so that the grammar reads it back as it wrote it. */
export function joinExpressions(words: readonly Word[]): void {
  for (const word of words) {
    const { source } = word;
    const lemma = entryValue(source?.misc, LEMMA);
    if (!source || !lemma) continue;
    const tag = entryValue(source.misc, TAG) ?? '';
    word.lemma = lemma;
    if (UPOS_IDS.has(tag)) word.upos = tag as Upos;
    word.source = { ...source, lemma, upos: word.upos };
    absorbParts(word, word);
  }
}

function absorbParts(whole: Word, part: Word): void {
  const { dependents } = part;
  const isPart = ({ source }: Word): boolean => isPartOfExpression(source?.misc);
  if (part === whole) whole.setDependents(dependents.filter((word) => !isPart(word)));
  else whole.adopt(part, (word) => !isPart(word));
  for (const word of dependents.filter(isPart)) {
    word.silent = true;
    absorbParts(whole, word);
  }
}
