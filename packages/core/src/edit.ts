export type { TenseOptions } from './edit/clauses.ts';
export { createEditor, type Editor } from './edit/editor.ts';
export { subtreeOf } from './edit/subtrees.ts';
export { textOf } from './edit/text.ts';
export type { Replacement } from './edit/words.ts';
