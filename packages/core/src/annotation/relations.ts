import { hasEntry } from '../conllu/misc.ts';
import { wordSet } from '../lexicon/word-lists.ts';
import { dependentsIn, fromTheRoot, type UdWord } from './ud-word.ts';

// What UD's guidelines require of any language's relations. A tree that keeps to them is left as it is.

const setsOf = (lists: Readonly<Record<string, string>>): ReadonlyMap<string, ReadonlySet<string>> =>
  new Map(Object.entries(lists).map(([name, list]) => [name, wordSet(list)]));

/** The tags that a relation is limited to. */
const TAGS = setsOf({
  advmod: 'ADV ADJ CCONJ DET PART SYM',
  aux: 'AUX',
  case: 'ADP ADV CCONJ INTJ NOUN PART SCONJ SYM VERB X',
  cc: 'ADP ADV CCONJ PART SCONJ SYM X',
  cop: 'AUX PRON DET SYM',
  det: 'DET PRON',
  expl: 'PRON DET PART',
  mark: 'ADP ADV CCONJ PART SCONJ SYM VERB X',
  nummod: 'NUM NOUN SYM',
  punct: 'PUNCT',
});

const ANYWHERE = 'goeswith reparandum conj punct';
const MODIFIED = `${ANYWHERE} fixed cc advmod obl`;

/** The dependents that a function word is limited to. */
const DEPENDENTS = setsOf({
  aux: `${ANYWHERE} fixed cc`,
  case: MODIFIED,
  cc: `${ANYWHERE} fixed`,
  clf: MODIFIED,
  cop: `${ANYWHERE} fixed cc`,
  det: `${MODIFIED} det case clf flat compound discourse parataxis`,
  fixed: ANYWHERE,
  goeswith: '',
  mark: MODIFIED,
  punct: 'punct',
});

const OF_A_POSSESSIVE = wordSet('appos acl nmod');
const AFTER_THE_HEAD = wordSet('appos conj fixed flat goeswith');
const NOMINAL_TAGS = wordSet('NOUN PROPN PRON');
const NOMINAL_RELATIONS = wordSet('nsubj obj iobj obl vocative dislocated expl nmod');
const OF_A_CLAUSE = wordSet('cop nsubj csubj');

/** The relation that a word's tag suggests: under a nominal, and under anything else. */
const BY_TAG: Readonly<Record<string, readonly [string, string]>> = {
  ADJ: ['amod', 'advmod'],
  ADP: ['case', 'mark'],
  ADV: ['advmod', 'advmod'],
  CCONJ: ['cc', 'cc'],
  DET: ['det', 'dep'],
  INTJ: ['discourse', 'discourse'],
  NOUN: ['nmod', 'obl'],
  NUM: ['nummod', 'obl'],
  PRON: ['nmod', 'obl'],
  PROPN: ['nmod', 'obl'],
  PUNCT: ['punct', 'punct'],
  SCONJ: ['mark', 'mark'],
  VERB: ['acl', 'advcl'],
};

/** The tag of the whole, where a word heads a fixed expression. */
const tagOf = (word: UdWord): string => word.feats.ExtPos ?? word.upos;

function relabel(word: UdWord, head: UdWord): void {
  word.deprel = BY_TAG[tagOf(word)]?.[NOMINAL_TAGS.has(head.upos) ? 0 : 1] ?? 'dep';
}

function suitsItsTag(word: UdWord, head: UdWord, isBroken: boolean): boolean {
  const { base } = word;
  const tag = tagOf(word);
  if (tag === 'PUNCT' || base === 'root') return base === 'punct';
  if (base === 'fixed' && (tag === 'PROPN' || tagOf(head) === 'PROPN')) return false;
  return TAGS.get(base)?.has(tag) !== false || (base === 'advmod' && isBroken);
}

function mayHangFrom(word: UdWord, head: UdWord): boolean {
  const { base } = word;
  if (DEPENDENTS.get(head.base)?.has(base) !== false) return true;
  if (head.base === 'det' && head.feats.Poss === 'Yes' && OF_A_POSSESSIVE.has(base)) return true;
  const isNegator = base === 'advmod' && word.feats.Polarity === 'Neg' && (word.upos === 'PART' || word.upos === 'ADV');
  return isNegator && head.base !== 'punct';
}

/**
 * The pieces of a word that was typed with spaces in it (`goeswith`) follow its first piece, and have no labels of
 * their own.
 */
function mendBrokenWords(words: readonly UdWord[]): void {
  for (const word of words) {
    const { head } = word;
    if (!head || word.base !== 'goeswith') continue;
    const previous = words[word.id - 2];
    const follows = previous === head || (previous?.head === head && previous.base === 'goeswith');
    if (!follows || word.space === '' || head.upos === 'PUNCT' || head.base === 'goeswith') word.deprel = 'dep';
    else {
      Object.assign(word, { lemma: undefined, upos: 'X', feats: {} });
      head.feats.Typo = 'Yes';
    }
  }
}

function mendArc(word: UdWord, isBroken: boolean): void {
  if (word.upos === 'VERB' && (word.base === 'aux' || word.base === 'cop')) word.upos = 'AUX';
  for (let { head } = word; head; head = head.head) {
    word.head = head;
    if (!suitsItsTag(word, head, isBroken) || (word.id < head.id && AFTER_THE_HEAD.has(word.base))) {
      relabel(word, head);
    }
    if (mayHangFrom(word, head)) return;
  }
}

const isOuter = ({ deprel, misc }: UdWord): boolean => deprel.endsWith(':outer') || hasEntry(misc, 'Subject=Outer');
const isCopula = (word: UdWord): boolean => word.base === 'cop';

/**
 * A predicate may have only one subject and one object, and a nominal may have an oblique only if it is a predicate.
 */
function mendArguments(head: UdWord, dependents: readonly UdWord[]): void {
  let subject: UdWord | undefined;
  let object: UdWord | undefined;
  for (const word of dependents) {
    const { base } = word;
    if (base === 'obj') {
      if (object) object.deprel = 'iobj';
      object = word;
    } else if ((base === 'nsubj' || base === 'csubj') && !isOuter(word)) {
      if (subject) subject.deprel = dependents.some(isCopula) ? `${subject.base}:outer` : 'dislocated';
      subject = word;
    }
  }
  if (!NOMINAL_TAGS.has(head.upos) || !NOMINAL_RELATIONS.has(head.base)) return;
  if (dependents.some((word) => OF_A_CLAUSE.has(word.base))) return;
  for (const word of dependents) if (word.base === 'obl') word.deprel = 'nmod';
}

/**
 * Replaces an impossible relation with the one that the word's tag suggests, and moves the word up if its head can't
 * have it.
 */
export function mendRelations(words: readonly UdWord[]): void {
  const roots = words.filter(({ head }) => !head);
  const root = roots.find(({ upos }) => upos !== 'PUNCT') ?? roots[0];
  for (const word of roots) {
    word.head = word === root ? undefined : root;
    word.deprel = 'root';
  }
  mendBrokenWords(words);
  const ordered = fromTheRoot(dependentsIn(words));
  for (const word of ordered) mendArc(word, words[word.id]?.head === word && words[word.id]?.deprel === 'goeswith');
  const dependents = dependentsIn(words);
  for (const word of ordered) {
    const below = dependents[word.id];
    if (below) mendArguments(word, below);
  }
}
