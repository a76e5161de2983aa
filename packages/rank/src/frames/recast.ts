import { KelmaError, type Tense, type WhKind } from '@kelma/core';
import { LIMITS } from '../limits.ts';
import { entryOf, isListed } from '../lists.ts';
import type { Wording } from '../ngrams.ts';
import type { OpenPhrase } from '../open/types.ts';
import { recastClause } from './clause.ts';
import { Graph } from './graph.ts';
import { recastGradable } from './modifiers.ts';
import { recastNoun, recastPronoun } from './noun-phrase.ts';
import type { Role } from './roles.ts';
import { among, lemmasOf, type Node, Slots } from './slots.ts';
import { leadsTense, tensesOf } from './tenses.ts';
import type { Atom, Frame, Slot, Value } from './types.ts';

export type Category = 'verb' | 'noun' | 'adjective' | 'adverb';

/** What the place that a frame stands in asks of it. */
export interface Place {
  /** What it is, unless its own roles show otherwise. */
  readonly usual: Category;
  /** What `amr-unknown` asks here. */
  readonly asks?: WhKind;
  /** The role that a relative clause leaves to its noun. */
  readonly gap?: Slot;
  readonly antecedent?: Frame;
  /** A clause with this subject leaves it unsaid, and is an infinitive. */
  readonly controller?: Value;
  /** The tense of the clause that it goes with. */
  readonly tense?: Tense;
  readonly isTop?: boolean;
  readonly isPredicate?: boolean;
  /** Fields that a clause has here, unless it becomes such an infinitive. */
  readonly clause?: Node;
  /** Marks a phrase for its role, once its category and its own `:anchor` are known. */
  readonly mark?: (node: Node, category: Category, anchors: readonly string[] | undefined) => Node;
}

/** Stands for the noun in its relative clause. */
export const GAP: Atom = { type: 'atom', text: 'gap', quoted: true, line: 0 };

// biome-ignore format: a word list
export const OF_VERBS: readonly Role[] = [
  'agent', 'patient', 'theme', 'recipient', 'domain', 'range', 'subject', 'object', 'dative', 'predicate', 'adjunct',
  'tense', 'aspect', 'perfect', 'voice', 'mood', 'modal', 'polite',
];
export const OF_NOUNS: readonly (Role | 'inverse')[] = [
  'number',
  'det',
  'quant',
  'ord',
  'name',
  'possessor',
  'inverse',
];

const CATEGORIES: readonly Category[] = ['verb', 'noun', 'adjective', 'adverb'];
const CONJUNCTIONS = ['and', 'or', 'but', 'nor'];

/** A pronoun and its noun must agree, so each such noun's number doubles the tree. Later ones are singular. */
const MOST_ANTECEDENTS = 3;

/** Maps the roles of a frame to grammar, and opens each choice that the frame does not make. */
export function recast(frame: Frame, wording: Wording): OpenPhrase {
  const graph = new Graph(frame);
  const antecedents = [...graph.reentered].slice(0, MOST_ANTECEDENTS);
  const trees = new Map<string, Node>();
  for (let subset = 0; subset < 2 ** antecedents.length; subset++) {
    const plurals = new Set(antecedents.filter((_, i) => subset & (1 << i)));
    const isEvent = new Slots(frame).has('time', 'manner', 'polarity', 'cause');
    const tree = new Recasting(graph, wording, plurals).phrase(frame, {
      usual: isEvent ? 'verb' : 'noun',
      isTop: true,
    });
    trees.set(antecedents.length > 0 ? JSON.stringify(tree) : '', tree);
  }
  return among([...trees.values()]) as OpenPhrase;
}

export class Recasting {
  readonly graph: Graph;
  readonly wording: Wording;
  /** The frames with more than one role that are plural in this tree. */
  readonly plurals: ReadonlySet<Frame>;
  /** The frames mentioned so far, with what a pronoun for each would be. */
  said: Map<Frame, Node> = new Map();
  private depth = 0;
  private phrases = 0;

  constructor(graph: Graph, wording: Wording, plurals: ReadonlySet<Frame>) {
    this.graph = graph;
    this.wording = wording;
    this.plurals = plurals;
  }

  phrase(given: Value, place: Place): Node {
    // Variables can chain frames far deeper than their brackets do.
    if (++this.phrases > LIMITS.nodes / 4) throw new KelmaError('the frame makes too many phrases', given);
    if (++this.depth > LIMITS.depth / 4) throw new KelmaError('the frames refer to one another too deeply', given);
    const value = this.graph.resolve(given);
    const node =
      value.type === 'alternatives'
        ? this.alternatives(value.options.map((option) => () => this.phrase(option, place)))
        : value === GAP
          ? marked({ type: 'gap' }, 'noun', undefined, place)
          : this.frame(value.type === 'atom' ? this.frameFor(value) : value, place);
    this.depth--;
    return node;
  }

  /** Each is recast as if the others had not mentioned anything. */
  private alternatives(options: readonly (() => Node)[]): Node {
    const before = this.said;
    return among(
      options.map((recastOption) => {
        this.said = new Map(before);
        return recastOption();
      }),
    );
  }

  /** `:agent dog` is short for `:agent (d / dog)`. */
  private frameFor(atom: Atom): Frame {
    const { text, quoted, line } = atom;
    if (!quoted && /^[a-z]\d*$/.test(text) && !entryOf(this.wording.pronouns, text)) {
      throw new KelmaError(`the variable ${text} is not defined`, atom);
    }
    return { type: 'frame', variable: text, concepts: [atom], slots: [], line };
  }

  private frame(frame: Frame, place: Place): Node {
    const pronoun = this.said.get(frame);
    if (pronoun) return marked(pronoun, 'noun', undefined, place);
    const tenses = !place.tense && leadsTense(this, frame) ? tensesOf(this, frame) : [];
    if (tenses.length > 0)
      return this.alternatives(tenses.map((tense) => () => this.frame(frame, { ...place, tense })));
    this.said.set(frame, { type: 'pronoun', number: 'singular' });
    const slots = new Slots(frame, place.gap && [place.gap]);
    const anchors = slots.words('anchor');
    const [lemma = ''] = lemmasOf(frame);
    if (lemma === 'amr-unknown' || lemma === '?') {
      const kind = place.asks ?? 'what';
      const isNominal = kind === 'who' || kind === 'what';
      return marked(
        slots.finish({ type: 'wh', kind }, 'a question word'),
        isNominal ? 'noun' : 'adverb',
        anchors,
        place,
      );
    }
    if (slots.has('op')) return this.coordination(slots, lemma.toLowerCase(), anchors, place);
    const personal = frame.concepts[0]?.quoted
      ? undefined
      : (entryOf(this.wording.pronouns, lemma) ?? entryOf(this.wording.pronouns, lemma.toLowerCase()));
    if (personal) return marked(recastPronoun(this, slots, personal), 'noun', anchors, place);

    const category = this.categoryOf(slots, lemma, anchors && place.usual !== 'verb' ? 'noun' : place.usual);
    if (category === 'verb') return marked(recastClause(this, slots, place), category, anchors, place);
    const isCompound = place.usual === 'adjective' && !place.isPredicate && !anchors;
    const node = category === 'noun' ? recastNoun(this, slots, isCompound) : recastGradable(this, slots, category);
    return marked(node, category, anchors, place);
  }

  private categoryOf(slots: Slots, lemma: string, usual: Category): Category {
    if (slots.has(...OF_VERBS)) return 'verb';
    const [given] = slots.keywords('cat', CATEGORIES) ?? [];
    if (given) return given;
    if (slots.has(...OF_NOUNS) || slots.frame.concepts[0]?.quoted) return 'noun';
    if (isListed(this.wording.adverbs, lemma)) return 'adverb';
    return usual;
  }

  private coordination(slots: Slots, conjunction: string, anchors: readonly string[] | undefined, place: Place): Node {
    if (!CONJUNCTIONS.includes(conjunction)) {
      throw new KelmaError(`a frame with :op1 is one of ${CONJUNCTIONS.join(', ')}, in every language`, slots.frame);
    }
    const numberOf = ({ role }: Slot): number => Number(role.slice('op'.length));
    let category = place.usual;
    const mark: Place['mark'] = (node, own, ownAnchors) => {
      category = own;
      return marked(node, own, ownAnchors, { usual: own });
    };
    const operands = slots.all('op').sort((a, b) => numberOf(a) - numberOf(b));
    const items = operands.map(({ value }) => this.phrase(value, { ...place, mark, isTop: false }));
    this.said.set(slots.frame, { type: 'pronoun', number: conjunction === 'and' ? 'plural' : 'singular' });
    return marked(slots.finish({ type: 'coord', items, conjunction }, 'a coordination'), category, anchors, place);
  }
}

function marked(node: Node, category: Category, anchors: readonly string[] | undefined, { mark }: Place): Node {
  if (mark) return mark(node, category, anchors);
  return anchors ? withAnchor(node, category, anchors) : node;
}

/** Puts a preposition before a phrase, or a conjunction before a clause. */
export function withAnchor(node: Node, category: Category, anchors: readonly string[]): Node {
  if (category !== 'verb') return { type: 'pp', head: among(anchors), object: node };
  if (!node.type) return among((node.oneOf as Node[]).map((each) => withAnchor(each, category, anchors)));
  if (node.type === 'clause') return { ...node, conjunction: among(anchors) };
  const [first, ...others] = node.items as Node[];
  return { ...node, items: [withAnchor(first as Node, category, anchors), ...others] };
}
