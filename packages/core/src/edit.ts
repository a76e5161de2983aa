export type { TenseOptions } from './edit/changes/clauses.ts';
export { createEditor, type Editor, type Replacement } from './edit/editor.ts';
export { subtreeOf } from './edit/trees/subtrees.ts';
export { textOf } from './edit/trees/text.ts';
