import type { DependencyTree, DependencyWord, MultiwordToken } from '../dependency/types.ts';
import type { Features } from '../tree/features.ts';
import type { Word } from '../tree/word.ts';
import type { Original } from './baseline.ts';
import { NO_ARTICLE } from './determiners.ts';
import type { Draft } from './draft.ts';
import { type Spelt, tokensOf, untouchedToken } from './spelling.ts';
import { TEXT_COMMENT } from './text.ts';

/** The features that the edit changed, with their new values. */
export function changedFeatures(word: Word, { word: before }: Original): Features {
  const [now, then] = [word.features(), before.features()];
  const names = Object.keys({ ...then, ...now }).filter((name) => now[name] !== then[name]);
  return Object.fromEntries(names.map((name) => [name, now[name]]));
}

/** What a new form rests on, where the input said otherwise: the next edit must find it. */
function correctedFeatures(word: Word, { feats = {} }: DependencyWord): Features {
  const names = ['Gender', 'Number', 'Person', 'Case', 'Mood'].filter((name) => feats[name] !== undefined);
  if (word.VerbForm === 'Fin') names.push('Tense');
  return Object.fromEntries(
    [...names, 'Reflex', 'Degree'].flatMap((name) => (word.get(name) ? [[name, word.get(name)]] : [])),
  );
}

/** The input's lemma would not give the word's new form: *me* as a reflexive, or a form that is its own lemma. */
function isReread({ Reflex, upos }: Word, { feats, form, lemma }: DependencyWord): boolean {
  return ((upos === 'NOUN' || upos === 'VERB') && form === lemma) || (Reflex === 'Yes' && feats?.Reflex !== 'Yes');
}

/** MISC without the entries that `isStale` picks out, and with the spacing after the token. */
export function miscOf(
  misc: string | undefined,
  isGlued: boolean,
  isStale?: (name: string) => boolean,
): string | undefined {
  const entries = (misc?.split('|') ?? []).filter((entry) =>
    entry === 'SpaceAfter=No' ? isGlued : !isStale?.(entry.split('=', 1)[0] as string),
  );
  if (isGlued && !entries.includes('SpaceAfter=No')) entries.push('SpaceAfter=No');
  return entries.join('|') || undefined;
}

function withNote(misc: string | undefined, isArticleless: boolean | undefined): string | undefined {
  if (isArticleless === undefined) return misc;
  const others = misc?.split('|').filter((entry) => entry !== NO_ARTICLE) ?? [];
  return (isArticleless ? [NO_ARTICLE, ...others] : others).join('|') || undefined;
}

const ABOUT_THE_FORM = /^(?:Correct[A-Z]\w*|wordform|FullForm|ModernForm)$/;

function lineOf(
  draft: Draft,
  { word, original, form, isChanged }: Spelt,
  isGlued: boolean,
): Omit<DependencyWord, 'id' | 'head'> {
  const source = draft.sources.get(word);
  if (!original || !source) {
    const { lemma, upos, rel } = word;
    return { form, lemma: lemma || form, upos, feats: word.features(), deprel: rel, misc: miscOf(undefined, isGlued) };
  }
  const changes = { ...(isChanged && correctedFeatures(word, source)), ...changedFeatures(word, original) };
  const keepsLemma = word.lemma === original.word.lemma && !(isChanged && isReread(word, source));
  const feats = Object.entries({ ...source.feats, ...changes, ...(isChanged && { Typo: undefined }) });
  const isStale = (name: string): boolean =>
    Object.hasOwn(changes, name.replace(/\[(?:lex|ctxt|denom)\]$/, '')) || (isChanged && ABOUT_THE_FORM.test(name));
  return {
    ...source,
    form,
    lemma: keepsLemma ? source.lemma : word.lemma,
    xpos: word.xpos ?? source.xpos,
    feats: Object.fromEntries(feats.filter(([, value]) => value !== undefined)),
    deprel:
      word.rel === original.word.rel || (source.head !== original.source.head && !draft.loose.has(word))
        ? source.deprel
        : word.rel,
    misc: miscOf(withNote(source.misc, draft.articleless.get(word)), isGlued, isStale),
  };
}

/** The edited words as a UD tree. The enhanced graph is kept as long as the words and their arcs are the same. */
export function exportEdited(draft: Draft, all: readonly Spelt[], tree: DependencyTree): DependencyTree {
  const ids = new Map(all.map(({ word }, i) => [word, i + 1]));
  const headOf = ({ head }: Word): number => (head ? (ids.get(head) ?? headOf(head)) : 0);
  const last = tree.words.reduce((a, b) => (a.id > b.id ? a : b));
  const endsGlued = (tree.multiwords?.find((token) => token.last === last.id) ?? last).misc?.includes('SpaceAfter=No');
  let words: DependencyWord[] = [];
  const multiwords: MultiwordToken[] = [];
  let text = '';
  for (const members of tokensOf(all)) {
    const first = words.length + 1;
    const next = all[words.length + members.length];
    const isGlued = next ? next.space === '' : endsGlued === true;
    const form = members.map(({ surface }) => surface).join('');
    text += (text && members[0]?.space) + form;
    if (members.length > 1) {
      const kept = untouchedToken(members);
      multiwords.push({ ...kept, first, last: words.length + members.length, form, misc: miscOf(kept?.misc, isGlued) });
    }
    for (const spelt of members) {
      words.push({
        ...lineOf(draft, spelt, isGlued && members.length === 1),
        id: words.length + 1,
        head: headOf(spelt.word),
      });
    }
  }
  const isSameGraph =
    words.length === tree.words.length &&
    words.every(({ id, head, deprel }, i) => {
      const source = all[i]?.original?.source;
      return source?.id === id && source.head === head && source.deprel === deprel;
    });
  if (!isSameGraph) words = words.map((word) => ({ ...word, deps: undefined }));
  const comments = [...(tree.comments ?? [])];
  const place = comments.findIndex((comment) => TEXT_COMMENT.test(comment));
  comments[place < 0 ? comments.length : place] = `text = ${text}`;
  return { type: 'ud', comments, words, multiwords, emptyNodes: isSameGraph ? (tree.emptyNodes ?? []) : [] };
}
