import type { Part } from '../output/parts.ts';
import type { Block } from './blocks.ts';

/** Takes the pieces of a document's plain text, in order. */
export interface Sink<Text> {
  sentence(text: Text): void;
  layout(part: Part): void;
}

/** Lays blocks out as lines: a blank one between two blocks, and each list item under the text of the one it is in. */
export function layOut<Text>(blocks: readonly Block<Text>[], sink: Sink<Text>, indent = ''): void {
  for (const [i, block] of blocks.entries()) {
    const isTight = indent !== '' && block.type === 'list';
    if (i > 0) sink.layout({ type: 'break', value: (isTight ? '\n' : '\n\n') + indent });
    if (block.type === 'heading') sink.sentence(block.text);
    else if (block.type === 'section') layOut(block.blocks, sink, indent);
    else if (block.type === 'list') {
      for (const [n, item] of block.items.entries()) {
        const marker = block.ordered ? `${n + 1}. ` : '* ';
        if (n > 0) sink.layout({ type: 'break', value: `\n${indent}` });
        sink.layout({ type: 'marker', value: marker });
        layOut(item, sink, indent + ' '.repeat(marker.length));
      }
    } else {
      for (const [n, text] of block.sentences.entries()) {
        if (n > 0) sink.layout({ type: 'space', value: ' ' });
        sink.sentence(text);
      }
    }
  }
}
