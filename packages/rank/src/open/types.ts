import type { Phrase, Role } from '@kelma/core';

/** Alternatives, at a node, a field or an item of a list. `null` is the absence of one. */
export interface OneOf<Option> {
  readonly oneOf: readonly (Option | OneOf<Option> | null)[];
  /** How likely each is, before the words are seen. By default all are alike. */
  readonly weights?: readonly number[];
}

/** Items of a list whose order is open. */
export interface AnyOrder<Item> {
  readonly anyOrder: readonly Item[];
}

/** A modifier of a clause that may stay in its usual place or come first. */
export interface Movable<Item> {
  readonly movable: Item;
  /** How likely each place is: the usual one, then the front. */
  readonly weights?: readonly number[];
}

/** What the speaker means to do with a clause. Choosers read it; your own may read more keys. */
export interface Intent {
  /** What the clause is about: a role, or the index of a modifier. */
  readonly topic?: Role | number;
  /** The role that is set against something else. */
  readonly contrast?: Role;
  readonly polite?: boolean;
  readonly [key: string]: unknown;
}

/** An item of a list. An alternative may be several items. */
export type OpenItem =
  | OpenPhrase
  | string
  | AnyOrder<OpenItem>
  | Movable<OpenItem>
  | { readonly oneOf: readonly (OpenItem | readonly OpenItem[] | null)[]; readonly weights?: readonly number[] };

type OpenValue<Value> = [Value] extends [readonly unknown[]]
  ? readonly OpenItem[] | OneOf<readonly OpenItem[]>
  : [Value] extends [Phrase]
    ? OpenPhrase | OneOf<OpenPhrase>
    : Value | OneOf<Value>;

/** The fields of a node, each of which may have alternatives. */
export type OpenFields<Node> = { readonly [Name in Exclude<keyof Node, 'type'>]?: OpenValue<NonNullable<Node[Name]>> };

/** A node whose own `oneOf` lists sets of fields that go together. Lists in them are added to the node's. */
export type OpenNode<Node> = Node extends Phrase
  ? OpenFields<Node> & Partial<OneOf<OpenFields<Node>>> & { readonly type: Node['type']; readonly intent?: Intent }
  : never;

/** A piece of canned text, several, or a choice among them. */
export type OpenWords =
  | string
  | readonly OpenWords[]
  | { readonly oneOf: readonly (OpenWords | null)[]; readonly weights?: readonly number[] };

/** Canned text in pieces, which are joined by spaces. */
export interface OpenText {
  readonly type: 'text';
  readonly value: readonly OpenWords[];
}

/** A phrase tree that may leave choices open. Every phrase tree is one. */
export type OpenPhrase =
  | OpenNode<Phrase>
  | OpenText
  | { readonly oneOf: readonly (OpenPhrase | null)[]; readonly weights?: readonly number[] };

export type OpenClause = OpenNode<Extract<Phrase, { type: 'clause' }>>;
