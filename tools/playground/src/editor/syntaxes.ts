import { insertTab } from '@codemirror/commands';
import { json } from '@codemirror/lang-json';
import { syntaxHighlighting } from '@codemirror/language';
import type { Extension } from '@codemirror/state';
import { Decoration, EditorView, keymap, MatchDecorator, ViewPlugin, type ViewUpdate } from '@codemirror/view';
import { classHighlighter } from '@lezer/highlight';
import type { Source } from '../state.ts';
import { alignedColumns } from './columns.ts';

/** Gives a class to whatever matches. */
function colour(regexp: RegExp, name: string): Extension {
  const decorator = new MatchDecorator({ regexp, decoration: Decoration.mark({ class: `tok-${name}` }) });
  return ViewPlugin.define(
    (view) => ({
      marks: decorator.createDeco(view),
      update(update: ViewUpdate) {
        this.marks = decorator.updateDeco(update, this.marks);
      },
    }),
    { decorations: ({ marks }) => marks },
  );
}

const JSON_SYNTAX = [json(), syntaxHighlighting(classHighlighter), EditorView.lineWrapping];

export const SYNTAXES: Readonly<Record<Source, Extension>> = {
  tree: JSON_SYNTAX,
  values: JSON_SYNTAX,
  conllu: [
    alignedColumns,
    keymap.of([{ key: 'Shift-Space', run: insertTab }]),
    colour(/^#.*|(?<=\t)_(?=\t|$)/g, 'comment'),
    colour(/[\w[\]]+(?==\S)/g, 'propertyName'),
  ],
  frame: [colour(/:[\w-]+|\*OR\*/gi, 'propertyName'), colour(/[#;].*/g, 'comment'), EditorView.lineWrapping],
  message: [colour(/\[\[|\]\]/g, 'propertyName'), colour(/\{\{[^{}]*\}\}/g, 'string'), EditorView.lineWrapping],
};
