import { chainTree } from '../ordering/chain.ts';
import { omit } from '../orthography/tokens.ts';
import { sortFew } from '../sort.ts';
import type { Word } from '../tree/word.ts';
import { closingGaps, fits, type Gap, gapsOf, isUnparted, mayFollowStop, REACH } from './gaps.ts';
import { isBracket, isEllipsis, isMark, type MarkKind, type MarkTable } from './marks.ts';
import { preferenceFor } from './preference.ts';

/** A mark, and the gaps that the rules allow it. */
export interface MarkChoice {
  readonly mark: Word;
  readonly gaps: readonly Gap[];
  /** How well each gap suits the mark, by rule. */
  readonly preferences: readonly number[];
  /** How many marks like it, on the same head, are still to be placed. */
  readonly waiting: number;
  /** Another mark would absorb it at an edge of its phrase, so the chooser may leave it out. */
  readonly mayBeAbsorbed: boolean;
}

/** Returns one of the gaps, or nothing for a mark that is better absorbed. */
export type MarkChooser = (choice: MarkChoice) => Gap | undefined;

/** Whether a word is a mark of UD input with no given place. Such marks are placed after the words are ordered. */
export function isLoose(word: Word): boolean {
  return (
    word.base === 'punct' &&
    word.place === undefined &&
    !word.host &&
    word.source !== undefined &&
    word.dependents.length === 0
  );
}

/** The order in which kinds of mark are placed: those whose place is most certain go first. */
const TURNS: readonly MarkKind[] = ['opening', 'closing', 'straight', 'stop', 'other', 'pause', 'comma'];

/** Past this many on one head, marks are not searched for partners. */
const MOST_PAIRED = 32;

/** Gives each mark of an ordered UD tree a gap that suits it, chains the words, and returns the first. */
export function placeMarks(root: Word, table: MarkTable, choose?: MarkChooser): Word | undefined {
  return new Placement(root, table, choose).run();
}

class Placement {
  private readonly root: Word;
  private readonly table: MarkTable;
  private readonly choose: MarkChooser | undefined;
  private readonly loose: Word[] = [];
  private readonly ranked: Word[] = [];
  /** The other mark of each pair that hangs from one head. */
  private readonly partners = new Map<Word, Word>();
  /** Where the last mark was placed. */
  private reached: Pick<Gap, 'head' | 'at'> | undefined;
  private rootHasStop = false;
  /** The sentence's final mark has its place. */
  private hasFinalMark = false;

  constructor(root: Word, table: MarkTable, choose: MarkChooser | undefined) {
    this.root = root;
    this.table = table;
    this.choose = choose;
  }

  run(): Word | undefined {
    const { root, loose, ranked } = this;
    this.collect(root);
    const first = chainTree(root);
    const misplaced = ranked.filter((mark) => this.isMisplaced(mark));
    if (loose.length + misplaced.length === 0) return first;
    for (const mark of misplaced) if (this.isMisplaced(mark)) this.move(mark);
    const turnOf = ({ markKind }: Word): number => TURNS.indexOf(markKind as MarkKind);
    sortFew(loose, (a, b) => turnOf(a) - turnOf(b));
    for (const [i, mark] of loose.entries()) {
      const partner = this.partners.get(mark);
      if (partner && mark.markKind === 'closing') continue;
      const waiting = loose.slice(i + 1, i + 4).filter(({ head, lemma }) => head === mark.head && lemma === mark.lemma);
      this.place(mark, this.allowed(mark), waiting.length);
      if (partner) this.place(partner, this.allowed(partner), 0);
    }
    return chainTree(root);
  }

  /** Finds the marks, from the leaves up, and takes the loose ones out of their lines. */
  private collect(head: Word): void {
    const marks: Word[] = [];
    for (const word of head.dependents) {
      if (word.silent) continue;
      if (word.dependents.length > 0) this.collect(word);
      if (!word.source && isMark(word)) word.markKind = this.table.kindOf(word);
      if (isLoose(word)) marks.push(word);
      else if (word.markKind && word.lin !== 0 && word.dependents.length === 0) this.ranked.push(word);
      if (head !== this.root || word.markKind !== 'stop') continue;
      this.rootHasStop = true;
      this.hasFinalMark ||= word.lin > 0;
    }
    if (marks.length === 0) return;
    head.line = (head.line as Word[]).filter((word) => !isLoose(word));
    for (const mark of marks) mark.markKind ??= 'other';
    if (marks.length > 1 && marks.length <= MOST_PAIRED) this.pair(marks);
    for (const mark of marks) this.loose.push(mark);
  }

  private pair(marks: readonly Word[]): void {
    const { partners, table } = this;
    for (const opening of marks) {
      const isPartner = (mark: Word): boolean =>
        mark !== opening && !partners.has(mark) && table.arePair(opening, mark);
      const closing = partners.has(opening) || opening.markKind === 'closing' ? undefined : marks.find(isPartner);
      if (!closing) continue;
      partners.set(opening, closing).set(closing, opening);
      opening.markKind = 'opening';
      closing.markKind = 'closing';
    }
  }

  private gapsOf(head: Word): Gap[] {
    if (head.line?.some(({ silent }) => silent)) head.line = head.line.filter(({ silent }) => !silent);
    return gapsOf(head, this.reachedIn(head));
  }

  /** The gaps that a mark of this kind may take, without regard to the other marks. */
  private allowed(mark: Word): Gap[] {
    const head = mark.head as Word;
    const gaps = this.gapsOf(head);
    const partner = this.partners.get(mark);
    if (partner) {
      // The first pair encloses the head. Any further pairs of the same marks enclose its dependents.
      const isFurther = gaps.some(({ left }) => left !== partner && left?.lemma === mark.lemma);
      if (mark.markKind === 'opening') return gaps.filter((gap) => (isFurther ? gap.right : gap.isBeforeHead));
      const ends = closingGaps(gaps, partner);
      return orElse(isFurther ? ends : ends.filter((gap) => !gap.isBeforeHead), orElse(ends, gaps));
    }
    if (mark.markKind === 'comma') return orElse(gaps.filter(isUnparted), gaps);
    // A sentence with no other final mark may trail off.
    if (mark.markKind !== 'stop' && !(head === this.root && isEllipsis(mark.lemma))) return gaps;
    const late = gaps.filter((gap) => !gap.isBeforeHead);
    if (head !== this.root) return this.mayEndSentence(mark) ? [...late, ...this.finalGaps().slice(-1)] : late;
    if (this.hasFinalMark) return gaps;
    this.hasFinalMark = true;
    return this.finalGaps();
  }

  private finalGaps(): Gap[] {
    const gaps = this.gapsOf(this.root);
    const [first, last] = [gaps[0]?.right, gaps.at(-1)?.left];
    // *(It works.)*
    if (first && isBracket(first.lemma) && this.partners.get(first) === last) return gaps.slice(-2, -1);
    return gaps.slice(gaps.findLastIndex(({ left }) => left && (left === this.root || !mayFollowStop(left))));
  }

  /**
   * Some treebanks attach the final mark to the last word. But a mark on a number, a quotation or an aside belongs to
   * that phrase.
   */
  private mayEndSentence(mark: Word): boolean {
    const { head, lin } = mark;
    if (!head?.head || this.rootHasStop) return false;
    const isOwn = head.upos === 'NUM' || head.upos === 'X' || /^(?:parataxis|discourse|list|ccomp)$/.test(head.base);
    const isOutermost = head.all('punct').every((other) => other === mark || (lin > 0 && other.lin < lin));
    return !isOwn && head.lemma.length > 2 && !head.getRare('Abbr') && isOutermost;
  }

  private place(mark: Word, allowed: readonly Gap[], waiting: number, former?: Gap): void {
    const fitting = allowed.filter((gap) => fits(mark, gap));
    const isSeparator = mark.markKind === 'comma' || mark.markKind === 'pause';
    const isAbsorbing = (gap: Gap): boolean => (gap === former || !gap.left || !gap.right) && !fitting.includes(gap);
    const absorbing = isSeparator ? allowed.filter(isAbsorbing) : [];
    // A comma that would be absorbed at the edge of its phrase moves inside the phrase only if it sets a dependent off
    // there.
    const setsOff = (gap: Gap): boolean => !gap.left || !gap.right || preferenceFor(mark, gap) > 0;
    const gaps = absorbing.length > 0 && (mark.head?.head || former) ? fitting.filter(setsOff) : fitting;
    let gap = gaps.length + absorbing.length === 1 ? gaps[0] : undefined;
    if (!gap && this.choose && gaps.length > 0 && (mark.head?.line?.length ?? 0) <= REACH) {
      const preferences = gaps.map((each) => preferenceFor(mark, each));
      gap = this.choose({ mark, gaps, preferences, waiting, mayBeAbsorbed: absorbing.length > 0 });
      gap ??= bestOf(mark, absorbing);
    }
    this.insert(mark, gap ?? bestOf(mark, orElse([...absorbing, ...gaps], allowed)));
  }

  private isMisplaced(mark: Word): boolean {
    if (mark.markKind === 'stop' && mark.lin > 0 && mark.next && !mark.next.markKind) return this.mayEndSentence(mark);
    return (mark.markKind === 'comma' || mark.markKind === 'closing') && !fits(mark, mark);
  }

  /** Moves a mark that makes no sense where ordering left it to the best gap that its `lin` allows, if there is one. */
  private move(mark: Word): void {
    const head = mark.head as Word;
    if (head.isWide || mark.host) return;
    const line = (head.line as Word[]).filter(({ silent }) => !silent);
    head.line = line;
    const at = line.indexOf(mark);
    line.splice(at, 1);
    omit(mark);
    mark.silent = false;
    const gaps = this.gapsOf(head);
    const isRanked = (word: Word | undefined): boolean => !word || word === head || word.lin !== 0;
    const from = gaps.findLastIndex((gap) => gap.at <= at && isRanked(gap.left));
    const to = gaps.findIndex((gap) => gap.at >= at && isRanked(gap.right));
    const stays = gaps[at] as Gap;
    if (mark.markKind === 'stop') this.insert(mark, bestOf(mark, this.finalGaps()));
    else this.place(mark, gaps.slice(from, to + 1), 0, stays);
  }

  private insert(mark: Word, gap: Gap): void {
    const { head, at, previous, next } = gap;
    head.line?.splice(at, 0, mark);
    mark.previous = previous;
    mark.next = next;
    mark.position = previous?.position ?? 0;
    if (previous) previous.next = mark;
    if (next) next.previous = mark;
    const from = this.reachedIn(head);
    if (at >= from && at <= from + REACH) this.reached = gap;
  }

  private reachedIn(head: Word): number {
    return this.reached?.head === head ? this.reached.at : 0;
  }
}

const orElse = <Gaps extends readonly Gap[]>(gaps: Gaps, others: Gaps): Gaps => (gaps.length > 0 ? gaps : others);

function bestOf(mark: Word, gaps: readonly Gap[]): Gap {
  const preferences = gaps.map((gap) => preferenceFor(mark, gap));
  return gaps[preferences.indexOf(Math.max(...preferences))] as Gap;
}
