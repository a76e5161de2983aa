import type { Block } from './blocks.ts';

const DEEPEST_HEADING = 6;

/** Blocks whose sentences are HTML already, each on a line of its own. */
export function blocksToHtml(blocks: readonly Block<string>[]): string {
  return blocks.map(blockToHtml).join('\n');
}

function blockToHtml(block: Block<string>): string {
  switch (block.type) {
    case 'heading': {
      const tag = `h${Math.min(block.level, DEEPEST_HEADING)}`;
      return `<${tag}>${block.text}</${tag}>`;
    }
    case 'section':
      return `<section>\n${blocksToHtml(block.blocks)}\n</section>`;
    case 'list': {
      const tag = block.ordered ? 'ol' : 'ul';
      return `<${tag}>\n${block.items.map((item) => `<li>${blocksToHtml(item)}</li>\n`).join('')}</${tag}>`;
    }
    case 'paragraph':
      return `<p>${block.sentences.join(' ')}</p>`;
    case 'run':
      return block.sentences.join(' ');
  }
}
