import type { DependencyTree, DependencyWord, MultiwordToken } from '../../dependency/types.ts';
import { type Features, UD_FIELDS } from '../../tree/features.ts';
import type { Word } from '../../tree/word.ts';
import type { Original } from '../baseline.ts';
import type { Draft } from '../draft.ts';
import { hasEntry, miscOf, NO_SPACE, withArticleNote } from '../trees/misc.ts';
import { TEXT_COMMENT } from '../trees/text.ts';
import { type Spelt, tokensOf, untouchedToken } from './spelling.ts';

/** The names of the features that the edit changed. */
export function changedFeatures(word: Word, { word: before }: Original): string[] {
  const isChanged = (name: string): boolean => word.get(name) !== before.get(name);
  const names: string[] = UD_FIELDS.filter(isChanged);
  if (!word.rare && !before.rare) return names;
  return [...names, ...[...new Set([...(before.rare?.keys() ?? []), ...(word.rare?.keys() ?? [])])].filter(isChanged)];
}

/** What a new form rests on, where the input said otherwise: the next edit must find it. */
function correctedFeatures(word: Word, { feats = {} }: DependencyWord): string[] {
  const names = ['Gender', 'Number', 'Person', 'Case', 'Mood'].filter((name) => feats[name] !== undefined);
  if (word.VerbForm === 'Fin') names.push('Tense');
  names.push('Reflex', 'Degree');
  return names.filter((name) => word.get(name));
}

/** The input's features, with the word's own values for some. A new form has no typo. */
function featuresOf({ word, isChanged }: Spelt, given: Features | undefined, names: readonly string[]): Features {
  const features: Record<string, string> = {};
  const add = (name: string, value: string | undefined): void => {
    if (value !== undefined && !(isChanged && name === 'Typo')) features[name] = value;
  };
  for (const name in given) add(name, names.includes(name) ? word.get(name) : given[name]);
  for (const name of names) add(name, word.get(name));
  return features;
}

/** The input's lemma would not give the word's new form: *me* as a reflexive, or a form that is its own lemma. */
function isReread({ Reflex, upos }: Word, { feats, form, lemma }: DependencyWord): boolean {
  return ((upos === 'NOUN' || upos === 'VERB') && form === lemma) || (Reflex === 'Yes' && feats?.Reflex !== 'Yes');
}

const ABOUT_THE_FORM = /^(?:Correct[A-Z]\w*|wordform|FullForm|ModernForm)$/;

type Line = { -readonly [Field in keyof DependencyWord]: DependencyWord[Field] };

function lineOf(draft: Draft, spelt: Spelt, id: number, head: number, isGlued: boolean): Line {
  const { word, original, form, isChanged } = spelt;
  const source = draft.sources.get(word);
  if (!original || !source) {
    const { lemma, upos, rel } = word;
    const misc = miscOf(undefined, isGlued);
    return { id, form, lemma: lemma || form, upos, feats: word.features(), head, deprel: rel, misc };
  }
  const changes = changedFeatures(word, original);
  if (isChanged) changes.push(...correctedFeatures(word, source));
  const keepsLemma = word.lemma === original.word.lemma && !(isChanged && isReread(word, source));
  const keepsRelation =
    word.rel === original.word.rel || (source.head !== original.source.head && !draft.loose.has(word));
  const isStale = (name: string): boolean =>
    changes.includes(name.replace(/\[(?:lex|ctxt|denom)\]$/, '')) || (isChanged && ABOUT_THE_FORM.test(name));
  return {
    id,
    form,
    lemma: keepsLemma ? source.lemma : word.lemma,
    upos: source.upos,
    xpos: word.xpos ?? source.xpos,
    feats: featuresOf(spelt, source.feats, changes),
    head,
    deprel: keepsRelation ? source.deprel : word.rel,
    deps: source.deps,
    misc: miscOf(withArticleNote(source.misc, draft.articleless.get(word)), isGlued, isStale),
  };
}

/** The edited words as a UD tree. The enhanced graph is kept as long as the words and their arcs are the same. */
export function exportEdited(draft: Draft, all: readonly Spelt[], tree: DependencyTree): DependencyTree {
  const ids = new Map(all.map(({ word }, i) => [word, i + 1]));
  const headOf = ({ head }: Word): number => (head ? (ids.get(head) ?? headOf(head)) : 0);
  const last = tree.words.reduce((a, b) => (a.id > b.id ? a : b));
  const endsGlued = hasEntry((tree.multiwords?.find((token) => token.last === last.id) ?? last).misc, NO_SPACE);
  const words: Line[] = [];
  const multiwords: MultiwordToken[] = [];
  let text = '';
  for (const members of tokensOf(all)) {
    const first = words.length + 1;
    const next = all[words.length + members.length];
    const isGlued = next ? next.space === '' : endsGlued;
    const form = members.reduce((letters, { surface }) => letters + surface, '');
    text += (text && members[0]?.space) + form;
    if (members.length > 1) {
      const kept = untouchedToken(members);
      multiwords.push({ ...kept, first, last: words.length + members.length, form, misc: miscOf(kept?.misc, isGlued) });
    }
    for (const spelt of members) {
      words.push(lineOf(draft, spelt, words.length + 1, headOf(spelt.word), isGlued && members.length === 1));
    }
  }
  const isSameGraph =
    words.length === tree.words.length &&
    words.every(({ id, head, deprel }, i) => {
      const source = all[i]?.original?.source;
      return source?.id === id && source.head === head && source.deprel === deprel;
    });
  if (!isSameGraph) for (const word of words) word.deps = undefined;
  const comments = [...(tree.comments ?? [])];
  const place = comments.findIndex((comment) => TEXT_COMMENT.test(comment));
  comments[place < 0 ? comments.length : place] = `text = ${text}`;
  return { type: 'ud', comments, words, multiwords, emptyNodes: isSameGraph ? (tree.emptyNodes ?? []) : [] };
}
