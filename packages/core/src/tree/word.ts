import type { DependencyWord } from '../dependency/types.ts';
import { type Entry, NO_ENTRY } from '../lexicon/entry.ts';
import type { Slot } from '../ordering/declarations.ts';
import type { Inflection, Markup, Quantity } from '../phrase/types.ts';
import type { Enclosure } from '../punctuation/enclosure.ts';
import type { MarkKind } from '../punctuation/marks.ts';
import type { DateKind } from '../values/declarations.ts';
import { type Features, type FeatureValues, getFeature, setFeature, UD_FIELDS } from './features.ts';
import type { Mark } from './marks.ts';
import type { Request } from './requests.ts';
import { type BaseRelation, RELATIONS, type Relation, relationId, UPOS_IDS, type Upos } from './tags.ts';

/** A number that morphology writes, in digits or words, once it has agreed. */
export interface Numeral {
  readonly value: Quantity;
  readonly ordinal: boolean;
  readonly spell: boolean;
  readonly format?: Intl.NumberFormatOptions;
}

// An empty array, sliced from one of objects so that V8 gives it the same element kind as every other list of words.
const NONE: readonly Word[] = ([{}] as Word[]).slice(1);

const NO_MARKS: readonly Mark[] = ([''] as Mark[]).slice(1);

/** A word with more dependents than this indexes them by relation, so that work on a long list stays linear. */
const FEW = 16;

/** A list with one more word. Most lists stay short, and `push` would make room for seventeen more. */
export function appended(words: readonly Word[] | undefined, word: Word): Word[] {
  if (words === undefined || words.length === 0) return [word];
  if (words.length === 1) return [words[0] as Word, word];
  if (words.length === 2) return [words[0] as Word, words[1] as Word, word];
  if (words.length === 3) return [words[0] as Word, words[1] as Word, words[2] as Word, word];
  (words as Word[]).push(word);
  return words as Word[];
}

/** A node of the dependency tree that the stages work on. Each realisation makes its own, so rules change it freely. */
export class Word {
  // The common features, with UD's values. They are declared here and not in a base class, which V8 constructs more
  // slowly.
  Number: FeatureValues['Number'] | undefined;
  Gender: FeatureValues['Gender'] | undefined;
  Person: FeatureValues['Person'] | undefined;
  Case: FeatureValues['Case'] | undefined;
  Definite: FeatureValues['Definite'] | undefined;
  PronType: FeatureValues['PronType'] | undefined;
  Poss: FeatureValues['Poss'] | undefined;
  Reflex: FeatureValues['Reflex'] | undefined;
  Degree: FeatureValues['Degree'] | undefined;
  VerbForm: FeatureValues['VerbForm'] | undefined;
  Mood: FeatureValues['Mood'] | undefined;
  Tense: FeatureValues['Tense'] | undefined;
  Aspect: FeatureValues['Aspect'] | undefined;
  Voice: FeatureValues['Voice'] | undefined;
  Polarity: FeatureValues['Polarity'] | undefined;

  /** For the plugin's own use, never written out: the type of clause that the word heads, such as `inverted`. */
  Clause: string | undefined;
  /** The lexical class from its entry, such as `colour` or `time`. Never written out. */
  Class: string | undefined;
  /** What a noun stands for: `person`, `place` or `thing`. Never written out. */
  Kind: FeatureValues['Kind'] | undefined;

  /** What the lexicon says of it. A word that a rule adds has none until the rule looks it up. */
  entry: Entry = NO_ENTRY;
  /** The flags that rules have set on it, in the order set. Never written out. */
  marks: readonly Mark[] = NO_MARKS;

  /** The features that have no field of their own. `get` and `set` work for both kinds. */
  rare: Map<string, string | undefined> | undefined;

  lemma: string;
  uposId: number;
  relationId: number;
  private tag: Upos;
  private relation: Relation;
  private baseRelation: BaseRelation;
  xpos: string | undefined;
  head: Word | undefined;
  dependents: readonly Word[] = NONE;
  private byRelation: Map<string, Word[]> | undefined;

  /** The word of the UD input that this one stands for. Words from phrase trees have none. */
  source: DependencyWord | undefined;
  request: Request | undefined;
  markup: Markup | undefined;
  numeral: Numeral | undefined;
  /** For a date, the smallest part of the calendar that it shows. */
  date: DateKind | undefined;
  /** The way of inflecting that a phrase tree chose. */
  inflection: Inflection | undefined;
  /** The noun that a relative pronoun stands for. */
  antecedent: Word | undefined;
  /**
   * The word and its subtree take part in agreement and ordering, but are not written: a dropped subject, for example.
   */
  silent = false;
  /** A user's text or a formatted value: no rule changes it. */
  canned = false;
  /** Agreement has reached the word. */
  agreed = false;

  /** The side of its head that the input or a rule demands, or first place in its clause. */
  place: 'before' | 'after' | 'front' | undefined;
  /** Side and rank outwards, from the `lin` feature; 0 without it. */
  lin = 0;
  /** The number of words in the subtree, for UD input. */
  size = 1;
  /** If a rule has lifted the word, the ancestor in whose layout it is ordered. */
  host: Word | undefined;
  /** The slot that the rules gave it. */
  slot: Slot | undefined;
  /** Its own slot in the layout that orders its dependents. */
  slotAsHead: Slot | undefined;
  /** The word itself and those ordered round it, from left to right. A leaf has none. */
  line: Word[] | undefined;

  /** For a mark that `enclose` added, the pair that it belongs to. */
  enclosure: Enclosure | undefined;
  /** For a mark, what it does, once that is known. */
  markKind: MarkKind | undefined;

  /** Its index among the words that are written, from 0. */
  position = 0;
  previous: Word | undefined;
  next: Word | undefined;
  /** The inflected form. If a word already has one, morphology leaves it alone. */
  form = '';
  /** What separates it from the word before. */
  space = ' ';
  /** It continues the multiword token of the word before. */
  fused = false;
  /** What is written instead of `form`: *du* for the *de*, and nothing for the *le*. */
  surface: string | undefined;

  constructor(lemma: string, upos: Upos, rel: Relation) {
    this.lemma = lemma;
    this.tag = upos;
    this.uposId = UPOS_IDS.get(upos) as number;
    this.relation = rel;
    this.relationId = relationId(rel);
    this.baseRelation = RELATIONS[this.relationId] as BaseRelation;
  }

  get upos(): Upos {
    return this.tag;
  }

  set upos(upos: Upos) {
    this.tag = upos;
    this.uposId = UPOS_IDS.get(upos) as number;
  }

  /** The relation to the head, with its subtype. */
  get rel(): Relation {
    return this.relation;
  }

  set rel(rel: Relation) {
    this.unindex();
    this.relation = rel;
    this.relationId = relationId(rel);
    this.baseRelation = RELATIONS[this.relationId] as BaseRelation;
    this.unindex();
  }

  /** The relation without its subtype: `nsubj` for `nsubj:pass`. */
  get base(): BaseRelation {
    return this.baseRelation;
  }

  get(name: string): string | undefined {
    return getFeature(this, name);
  }

  set(name: string, value: string | undefined): void {
    setFeature(this, name, value);
  }

  is(mark: Mark): boolean {
    return this.marks.length > 0 && this.marks.includes(mark);
  }

  mark(mark: Mark): this {
    if (!this.is(mark)) this.marks = this.marks.length === 0 ? [mark] : [...this.marks, mark];
    return this;
  }

  unmark(mark: Mark): this {
    if (this.is(mark)) this.marks = this.marks.filter((each) => each !== mark);
    return this;
  }

  /**
   * As `get`, for a feature that has no field, such as `Person[obj]`. It is very quick for a word that has no such
   * features.
   */
  getRare(name: string): string | undefined {
    return this.rare?.get(name);
  }

  /** Sets the features, whatever the word had. */
  assign(features: Features): this {
    for (const name in features) this.set(name, features[name]);
    return this;
  }

  /** Sets those of the features that the word lacks. */
  fill(features: Features): this {
    for (const name in features) {
      if (this.get(name) === undefined) this.set(name, features[name]);
    }
    return this;
  }

  /** The UD features that the word has. */
  features(): Record<string, string> {
    const features: Record<string, string> = {};
    for (const name of UD_FIELDS) {
      const value = this.get(name);
      if (value !== undefined) features[name] = value;
    }
    if (!this.rare) return features;
    return {
      ...features,
      ...Object.fromEntries([...this.rare].filter((entry): entry is [string, string] => entry[1] !== undefined)),
    };
  }

  /** It has so many dependents that `find` and `all`, which use the index, are quicker than a loop. */
  get isWide(): boolean {
    return this.dependents.length > FEW;
  }

  /** The first dependent in a relation. Without a subtype, any subtype will do. */
  find(rel: Relation): Word | undefined {
    const { dependents } = this;
    if (dependents.length > FEW) return this.indexed(rel)[0];
    for (let i = 0; i < dependents.length; i++) {
      const word = dependents[i] as Word;
      if (word.relation === rel || word.baseRelation === rel) return word;
    }
    return undefined;
  }

  /** Every dependent in a relation. */
  all(rel: Relation): readonly Word[] {
    if (this.isWide) return this.indexed(rel);
    let found: Word[] | undefined;
    const { dependents } = this;
    for (let i = 0; i < dependents.length; i++) {
      const word = dependents[i] as Word;
      if (word.relation === rel || word.baseRelation === rel) found = appended(found, word);
    }
    return found ?? NONE;
  }

  private indexed(rel: Relation): readonly Word[] {
    this.byRelation ??= new Map();
    const words =
      this.byRelation.get(rel) ?? this.dependents.filter((word) => word.base === rel || word.relation === rel);
    this.byRelation.set(rel, words);
    return words;
  }

  /** Makes a new dependent, with this word's markup, and returns it. */
  add(lemma: string, upos: Upos, rel: Relation): Word {
    const word = new Word(lemma, upos, rel);
    word.markup = this.markup;
    return this.attach(word);
  }

  /** Makes a word the last dependent of this one, taking it from its head if it has one, and returns it. */
  attach(word: Word, rel?: Relation): Word {
    if (word.head) word.detach();
    if (rel) word.rel = rel;
    word.head = this;
    this.dependents = appended(this.dependents, word);
    if (this.byRelation) this.index(word);
    return word;
  }

  /** Takes over those dependents of another word that pass a test. It costs one pass, however many they are. */
  adopt(from: Word, test: (word: Word) => boolean): void {
    const taken = from.dependents.filter(test);
    from.setDependents(from.dependents.filter((word) => !test(word)));
    this.setDependents([...this.dependents, ...taken]);
  }

  /** Takes the word and all below it out of the tree. */
  detach(): this {
    const { head } = this;
    head?.setDependents(head.dependents.filter((word) => word !== this));
    this.head = undefined;
    return this;
  }

  /** Puts another word in this one's place and relation, leaves this one without a head, and returns the other. */
  replaceWith(word: Word): Word {
    const { head } = this;
    word.detach();
    word.rel = this.relation;
    word.place = this.place;
    word.head = head;
    if (head) {
      // The lists are changed in place and not copied, since each of a thousand conjuncts may be replaced.
      for (const words of [head.dependents, head.byRelation?.get(this.base), head.byRelation?.get(this.relation)]) {
        const at = words?.indexOf(this) ?? -1;
        if (at >= 0) (words as Word[])[at] = word;
      }
    }
    this.head = undefined;
    this.place = undefined;
    return word;
  }

  /** Replaces the list of dependents. Words that share a slot keep the order of this list. */
  setDependents(dependents: Word[]): void {
    this.dependents = dependents;
    this.byRelation = undefined;
    for (const word of dependents) word.head = this;
  }

  private index(word: Word): void {
    for (const name of new Set([word.base, word.relation])) this.byRelation?.get(name)?.push(word);
  }

  /**
   * Clears only those of the head's index lists that have this word, so that relabelling all its dependents stays
   * linear.
   */
  private unindex(): void {
    const lists = this.head?.byRelation;
    lists?.delete(this.base);
    lists?.delete(this.relation);
  }
}

/** A word and all below it, each after its dependents. */
export function subtree(root: Word, words: Word[] = []): Word[] {
  for (let i = 0; i < root.dependents.length; i++) subtree(root.dependents[i] as Word, words);
  words.push(root);
  return words;
}
