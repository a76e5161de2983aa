import { memoise } from '../lexicon/memoise.ts';

// biome-ignore format: a word list
export const UPOS_TAGS = [
  'ADJ', 'ADP', 'ADV', 'AUX', 'CCONJ', 'DET', 'INTJ', 'NOUN', 'NUM', 'PART', 'PRON', 'PROPN', 'PUNCT', 'SCONJ', 'SYM',
  'VERB', 'X',
] as const;

/** A universal part-of-speech tag. */
export type Upos = (typeof UPOS_TAGS)[number];

// biome-ignore format: a word list
export const RELATIONS = [
  'dep', 'acl', 'advcl', 'advmod', 'amod', 'appos', 'aux', 'case', 'cc', 'ccomp', 'clf', 'compound', 'conj', 'cop',
  'csubj', 'det', 'discourse', 'dislocated', 'expl', 'fixed', 'flat', 'goeswith', 'iobj', 'list', 'mark', 'nmod', 'nsubj',
  'nummod', 'obj', 'obl', 'orphan', 'parataxis', 'punct', 'reparandum', 'root', 'vocative', 'xcomp',
] as const;

/** A universal relation. */
export type BaseRelation = (typeof RELATIONS)[number];

/** A relation, with or without a subtype: `nsubj`, `nsubj:pass`. */
export type Relation = BaseRelation | `${BaseRelation}:${string}`;

export const UPOS_IDS: ReadonlyMap<string, number> = new Map(UPOS_TAGS.map((tag, id) => [tag, id]));

const RELATION_IDS: ReadonlyMap<string, number> = new Map(RELATIONS.map((name, id) => [name, id]));

const subtypedId = memoise((relation) => RELATION_IDS.get(relation.slice(0, relation.indexOf(':'))) ?? 0, 1000);

/** The place of a relation's base in `RELATIONS`. A relation that UD doesn't have counts as `dep`. */
export function relationId(relation: string): number {
  return RELATION_IDS.get(relation) ?? subtypedId(relation);
}
