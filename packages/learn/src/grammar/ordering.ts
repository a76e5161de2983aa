import { HEAD, type Layout, matcher, type Ordering, type Pattern, type Word } from '@kelma/core/plugin';
import { bestOrder } from './slot-order.ts';
import { groups, shareOf, Tally } from './tally.ts';

/** A sort of head, and the narrower sorts that get a layout of their own where their order differs. */
interface HeadSort {
  readonly name: string;
  readonly heads: Pattern;
  readonly narrower?: Readonly<Record<string, Pattern>>;
}

const CLAUSES = {
  'relative clause': { rel: 'acl' },
  'clause with a subordinator': { has: { rel: 'mark' } },
  'clause with an auxiliary': { has: { rel: 'aux' } },
} as const;

const SORTS: readonly HeadSort[] = [
  { name: 'predicate with a copula', heads: { has: { rel: 'cop' } } },
  { name: 'clause', heads: { upos: ['VERB', 'AUX'] }, narrower: CLAUSES },
  { name: 'noun phrase', heads: { upos: ['NOUN', 'PROPN', 'PRON'] } },
  { name: 'adjective phrase', heads: { upos: 'ADJ' } },
  { name: 'any other phrase', heads: {} },
];

/** A kind of dependent needs this many examples for a slot of its own, and a lemma fewer. */
const LEAST_FOR_SLOT = 6;
const LEAST_FOR_LEMMA = 3;

/** A narrower sort of head must put this share more of its pairs in order. */
const LEAST_GAIN = 0.03;

/** What a pair under the wider sort of head counts for, so that it settles what the narrower one never showed. */
const BORROWED = 0.01;

const isBefore = (word: Word): boolean => word.position < (word.head as Word).position;
const isMostlyBefore = (words: readonly Word[]): boolean => shareOf(words, isBefore) > 0.5;
const sideName = (before: boolean): 'before' | 'after' => (before ? 'before' : 'after');

/** The slots round one sort of head, in no order yet, and the slot of each dependent. */
class Slots {
  readonly patterns = new Map<string, Pattern>();
  readonly names = new Map<Word, string>();

  constructor(heads: readonly Word[]) {
    const dependents = heads.flatMap((head) => head.dependents);
    for (const [base, words] of groups(dependents, (word) => word.base)) {
      this.add(base, { rel: base }, words);
      if (base === 'punct' || base === 'compound') this.splitByPlace(base, words);
      else {
        for (const [rel, kind] of groups(words, (word) => word.rel)) {
          const hasSlot = rel === base || kind.length >= LEAST_FOR_SLOT;
          if (hasSlot && rel !== base) this.add(rel, { rel }, kind);
          if (hasSlot) this.splitOffExceptions(rel, { rel }, kind);
        }
      }
    }
    // It has one place whatever its role: the book *that* fell, the book *that* I read.
    const relative: Pattern = { rel: ['nsubj', 'obj', 'iobj', 'obl'], upos: 'PRON', PronType: 'Rel' };
    const relatives = dependents.filter(matcher(relative));
    if (relatives.length >= LEAST_FOR_SLOT) this.add('relative pronoun', relative, relatives);
  }

  private add(name: string, pattern: Pattern, words: readonly Word[]): void {
    this.patterns.set(name, pattern);
    for (const word of words) this.names.set(word, name);
  }

  /** The input says which side these are on, so each side has a slot. A mark with no side closes its phrase. */
  private splitByPlace(rel: 'punct' | 'compound', words: readonly Word[]): void {
    const before = rel === 'punct' || !isMostlyBefore(words);
    const others = words.filter((word) => isBefore(word) === before);
    if (others.length > 0) this.add(`${rel} ${sideName(before)}`, { rel, place: sideName(before) }, others);
  }

  /** *Il le voit*, but *il voit Marie*; *un petit chat*, but *un chat noir*. */
  private splitOffExceptions(name: string, pattern: Pattern, words: readonly Word[]): void {
    const usual = isMostlyBefore(words);
    let rest = words;
    for (const [upos, kind] of groups(words, (word) => word.upos)) {
      if (kind.length < LEAST_FOR_SLOT || shareOf(kind, (word) => isBefore(word) !== usual) < 0.65) continue;
      this.add(`${name} ${upos}`, { ...pattern, upos }, kind);
      rest = rest.filter((word) => word.upos !== upos);
    }
    const odd = [...groups(rest, (word) => word.lemma)].filter(
      ([, kind]) => kind.length >= LEAST_FOR_LEMMA && shareOf(kind, (word) => isBefore(word) !== usual) >= 0.8,
    );
    if (odd.length === 0) return;
    const lemma = odd.map(([each]) => each).sort();
    const oddWords = odd.flatMap(([, kind]) => kind);
    this.add(`${name} ${sideName(!usual)}`, { ...pattern, lemma }, oddWords);
  }

  /** For each two slots, how often a word of the first stood before one of the second: `nsubj<TAB>head`. */
  pairs(heads: readonly Word[]): Tally {
    const pairs = new Tally();
    for (const head of heads) {
      const line = [head, ...head.dependents].sort((a, b) => a.position - b.position);
      const earlier = new Tally();
      for (const word of line) {
        const name = word === head ? 'head' : (this.names.get(word) as string);
        // The side of the head matters most.
        for (const [first] of earlier.ranked()) pairs.add(`${first}\t${name}`, [first, name].includes('head') ? 3 : 1);
        earlier.add(name);
      }
    }
    return pairs;
  }

  /** The slots by the mean distance of their words from the head, which is where the search for an order starts. */
  byDistance(): string[] {
    const distances = [...groups(this.names.keys(), (word) => this.names.get(word))].map(([name, words]) => {
      const sum = words.reduce((total, word) => total + word.position - (word.head as Word).position, 0);
      return { name, distance: sum / words.length };
    });
    const all = [{ name: 'head', distance: 0 }, ...distances].sort((a, b) => a.distance - b.distance);
    const order = all.map(({ name }) => name);
    // A relation all of whose words went to narrower slots stands by one of them.
    for (const name of this.patterns.keys()) {
      if (order.includes(name)) continue;
      const narrower = order.findIndex((other) => other.startsWith(`${name}:`) || other.startsWith(`${name} `));
      order.splice(name === 'punct' ? order.length : narrower + 1, 0, name);
    }
    return order;
  }
}

function countInOrder(order: readonly string[], pairs: Tally): number {
  return order.reduce((sum, a, i) => order.slice(i + 1).reduce((rest, b) => rest + pairs.count(`${a}\t${b}`), sum), 0);
}

function layoutsOf({ name, heads: pattern, narrower = {} }: HeadSort, heads: readonly Word[], all: Word[]): Layout[] {
  const slots = new Slots(heads);
  const pairs = slots.pairs(heads);
  const usual = bestOrder(slots.byDistance(), (a, b) => pairs.count(`${a}\t${b}`));
  const orderFor = (own: Tally): string[] =>
    bestOrder(usual, (a, b) => own.count(`${a}\t${b}`) + BORROWED * pairs.count(`${a}\t${b}`));

  // A relation never seen under this sort of head goes where it does under others.
  const unseen = [...groups(all, (word) => (slots.patterns.has(word.base) ? undefined : word.base))];
  const early = unseen.filter(([, words]) => isMostlyBefore(words)).map(([rel]) => rel);
  const late = unseen.map(([rel]) => rel).filter((rel) => !early.includes(rel));

  const layout = (title: string, sort: Pattern, order: readonly string[]): Layout => ({
    name: title,
    heads: sort,
    slots: Object.fromEntries(
      order.flatMap((slot): [string, Layout['slots'][string]][] => {
        if (slot !== 'head') return [[slot, slots.patterns.get(slot) as Pattern]];
        return [
          ...(early.length > 0 ? [['others before', { rel: early }] as [string, Pattern]] : []),
          ['head', HEAD],
          ...(late.length > 0 ? [['others after', { rel: late }] as [string, Pattern]] : []),
        ];
      }),
    ),
  });

  const layouts: Layout[] = [];
  let rest = heads;
  for (const [title, narrow] of Object.entries(narrower)) {
    const isOfSort = matcher(narrow);
    const own = slots.pairs(rest.filter(isOfSort));
    const order = orderFor(own);
    if (countInOrder(order, own) - countInOrder(usual, own) < Math.max(30, LEAST_GAIN * own.total)) continue;
    layouts.push(layout(title, { ...pattern, ...narrow }, order));
    rest = rest.filter((head) => !isOfSort(head));
  }
  return [...layouts, layout(name, pattern, orderFor(slots.pairs(rest)))];
}

/** Learns slots round each sort of head from words that are chained in their right order. */
export function learnOrdering(words: readonly Word[]): Ordering {
  const dependents = words.filter((word) => word.head);
  const tests = SORTS.map(({ heads }) => matcher(heads));
  const bySort = groups(words, (word) => (word.dependents.length > 0 ? tests.findIndex((is) => is(word)) : undefined));
  return {
    layouts: SORTS.flatMap((sort, i) => {
      const heads = bySort.get(i) ?? [];
      return heads.length > 0 || i === SORTS.length - 1 ? layoutsOf(sort, heads, dependents) : [];
    }),
  };
}
