import { EditorState, type Extension, RangeSetBuilder } from '@codemirror/state';
import { Decoration, type DecorationSet, EditorView } from '@codemirror/view';

/** Widens each tab on the screen so that its column lines up with those of the other lines. */
function paddedTabs({ state, viewport }: EditorView): DecorationSet {
  const lines = state.sliceDoc(viewport.from, viewport.to).split('\n');
  const rows = lines.map((line) => line.split('\t'));
  const widths: number[] = [];
  for (const cells of rows) {
    for (const [i, cell] of cells.slice(0, -1).entries()) widths[i] = Math.max(widths[i] ?? 0, cell.length);
  }

  const marks = new RangeSetBuilder<Decoration>();
  let end = viewport.from;
  for (const cells of rows) {
    for (const [i, cell] of cells.entries()) {
      end += cell.length + 1;
      if (i === cells.length - 1) continue;
      const style = `padding-right: ${(widths[i] as number) - cell.length + 1}ch`;
      marks.add(end - 1, end, Decoration.mark({ attributes: { style } }));
    }
  }
  return marks.finish();
}

export const alignedColumns: Extension = [EditorState.tabSize.of(1), EditorView.decorations.of(paddedTabs)];
