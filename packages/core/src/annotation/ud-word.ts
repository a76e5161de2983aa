import { miscOf } from '../conllu/misc.ts';
import { withSentenceId } from '../conllu/sentence-ids.ts';
import type { DependencyTree, DependencyWord, MultiwordToken } from '../dependency/types.ts';
import { type BaseRelation, RELATIONS, relationId, type Upos } from '../tree/tags.ts';
import type { Word } from '../tree/word.ts';

/** A line of CoNLL-U while it is being built. It starts as a copy of its word. */
export class UdWord {
  /** The word of the grammar that it stands for, or is a part of. */
  readonly word: Word;
  /** Its line in the UD input. Without one, its labels are the grammar's. */
  readonly source: DependencyWord | undefined;
  id: number;
  form: string;
  /** Its share of its token's text. */
  surface: string;
  /** What separates it from the word before. */
  space: string;
  /** It continues the multiword token of the word before. */
  fused: boolean;
  /** The input has it as one word, as some treebanks have *10 000*. */
  keepsSpaces = false;
  lemma: string | undefined;
  upos: Upos;
  xpos: string | undefined;
  feats: Record<string, string | undefined> = {};
  head: UdWord | undefined;
  /** The relation without its subtype, or `dep` for one that UD doesn't have. It follows `deprel`. */
  base: BaseRelation;
  private relation: string;
  deps: string | undefined;
  misc: string | undefined;
  /** The multiword token of the input that it still starts. */
  token: MultiwordToken | undefined;

  constructor(word: Word, id: number, { form, surface, space, fused }: Spelling, source?: DependencyWord) {
    this.word = word;
    this.source = source;
    this.id = id;
    this.form = form;
    this.surface = surface ?? form;
    this.space = space;
    this.fused = fused;
    this.lemma = word.lemma || form;
    this.upos = source?.upos ?? word.upos;
    this.relation = word.rel;
    this.base = word.base;
  }

  get deprel(): string {
    return this.relation;
  }

  set deprel(deprel: string) {
    this.relation = deprel;
    this.base = RELATIONS[relationId(deprel)] as BaseRelation;
  }
}

type Spelling = Pick<Word, 'form' | 'space' | 'fused'> & { readonly surface?: string };

export const TEXT_COMMENT: RegExp = /^text\s*=\s*/;

/** The dependents of each word that has any, in their order, by its ID. */
export function dependentsIn(words: readonly UdWord[]): (UdWord[] | undefined)[] {
  const dependents: (UdWord[] | undefined)[] = new Array(words.length + 1);
  for (const word of words) {
    const id = word.head?.id ?? 0;
    if (!dependents[id]?.push(word)) dependents[id] = [word];
  }
  return dependents;
}

/** The words from the root down, each directly followed by all that are below it. */
export function fromTheRoot(dependents: readonly (readonly UdWord[] | undefined)[]): UdWord[] {
  const waiting = [...(dependents[0] ?? [])];
  const all: UdWord[] = [];
  for (let word = waiting.pop(); word; word = waiting.pop()) {
    all.push(word);
    const below = dependents[word.id];
    if (below) for (const dependent of below) waiting.push(dependent);
  }
  return all;
}

export function tokensOf<Member extends { readonly fused: boolean }>(words: readonly Member[]): Member[][] {
  const tokens: Member[][] = [];
  for (const word of words) {
    if (word.fused && tokens.length > 0) tokens.at(-1)?.push(word);
    else tokens.push([word]);
  }
  return tokens;
}

/** Numbered words as a tree, with their multiword tokens, `SpaceAfter`, `sent_id` and `text`. */
export function treeOf(all: readonly UdWord[], given: readonly string[], endsGlued = false): DependencyTree {
  const words: DependencyWord[] = [];
  const multiwords: MultiwordToken[] = [];
  let text = '';
  for (const members of tokensOf(all)) {
    const { id: first, space, token } = members[0] as UdWord;
    const last = first + members.length - 1;
    const isGlued = last < all.length ? all[last]?.space === '' : endsGlued;
    const written = members.reduce((letters, { surface }) => letters + surface, '');
    text += (text && space) + written;
    if (last > first) multiwords.push({ ...token, first, last, form: written, misc: miscOf(token?.misc, isGlued) });
    for (const { id, form, lemma, upos, xpos, feats, head, deprel, deps, misc } of members) {
      words.push({
        id,
        form: last > first ? form : written,
        lemma,
        upos,
        xpos,
        feats,
        head: head?.id ?? 0,
        deprel,
        deps,
        misc: miscOf(misc, isGlued && last === first),
      });
    }
  }
  const place = given.findIndex((comment) => TEXT_COMMENT.test(comment));
  const others = given.filter((comment) => !TEXT_COMMENT.test(comment));
  const comments = withSentenceId(others, text);
  comments.splice(place < 0 ? comments.length : place + comments.length - others.length, 0, `text = ${text}`);
  return { type: 'ud', comments, words, multiwords };
}
