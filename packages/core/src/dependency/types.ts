import type { Features } from '../tree/features.ts';
import type { Upos } from '../tree/tags.ts';

/** A word of a UD tree: one line of CoNLL-U, where `_` is an absent field. */
export interface DependencyWord {
  readonly id: number;
  /** Stands for the lemma where that is absent. With no lemma and no features, the word is already inflected. */
  readonly form?: string;
  readonly lemma?: string;
  readonly upos?: Upos;
  readonly xpos?: string;
  /** UD features, and `lin`: the side of the head and the rank outwards, such as `-1`. */
  readonly feats?: Features;
  /** The `id` of its head; 0 for the root. */
  readonly head: number;
  readonly deprel?: string;
  readonly deps?: string;
  readonly misc?: string;
}

/** Several words written as one: *du* for *de le*. */
export interface MultiwordToken {
  readonly first: number;
  readonly last: number;
  readonly form: string;
  readonly feats?: Features;
  readonly misc?: string;
}

/** A node of the enhanced graph, such as `8.1`. It is kept for writing, and not realised. */
export interface EmptyNode {
  /** The `id` of the word that it follows. */
  readonly after: number;
  /** Its line, as read. */
  readonly line: string;
}

/** A Universal Dependencies tree, as plain JSON. */
export interface DependencyTree {
  readonly type: 'ud';
  readonly words: readonly DependencyWord[];
  /** Without their `#`. */
  readonly comments?: readonly string[];
  readonly multiwords?: readonly MultiwordToken[];
  readonly emptyNodes?: readonly EmptyNode[];
}
