import type { Phrase } from '../phrase/types.ts';
import type { Pipeline } from '../pipeline.ts';
import type { Tracer } from '../trace.ts';
import type { Word } from '../tree/word.ts';
import { aggregate } from './aggregation.ts';
import type { Pronominaliser } from './pronouns.ts';
import { phraseOf, realiseSentence, type Setting } from './sentences.ts';
import type { DocumentNode, Inline, List, Revisions, Sentence } from './types.ts';

/** In a list item, a run of sentences is a `paragraph` only where the tree has one. */
type RunType = 'paragraph' | 'run';

/** A document once its sentences are realised, each as a `Text`. Nothing in it is empty. */
export type Block<Text> =
  | { readonly type: 'heading'; readonly level: number; readonly text: Text }
  | { readonly type: RunType; readonly sentences: readonly Text[] }
  | { readonly type: 'section'; readonly blocks: readonly Block<Text>[] }
  | { readonly type: 'list'; readonly ordered: boolean; readonly items: readonly Block<Text>[][] };

export interface Composition<Text> {
  readonly pipeline: Pipeline;
  readonly pronominaliser: Pronominaliser;
  readonly tracer: Tracer | undefined;
  /** Called as each sentence is done, so that its words need not be kept. */
  write(first: Word): Text;
}

interface Scope extends Revisions {
  /** The level of the nearest heading above. */
  readonly level: number;
}

/** Realises the sentences of a valid document, and groups them in blocks. */
export function blocksOf<Text>(root: DocumentNode, composition: Composition<Text>): Block<Text>[] {
  const { pipeline, pronominaliser, tracer, write } = composition;

  function realise(nodes: readonly (Phrase | Sentence)[], setting: Setting): Text[] {
    const texts: Text[] = [];
    for (const node of nodes) {
      const first = realiseSentence(pipeline, node, setting, tracer);
      if (first && (first.form !== '' || first.next)) texts.push(write(first));
    }
    return texts;
  }

  /** Adds a run of sentences to the blocks. */
  function addRun(blocks: Block<Text>[], nodes: readonly (Phrase | Sentence)[], type: RunType, scope: Scope): void {
    if (nodes.length === 0) return;
    const merged = scope.aggregate ? aggregate(nodes) : nodes;
    const sentences = realise(
      scope.pronouns ? pronominaliser.revise(merged) : merged,
      type === 'run' ? 'item' : 'prose',
    );
    if (sentences.length > 0) blocks.push({ type, sentences });
  }

  function contents(items: readonly (Inline | DocumentNode)[], type: RunType, scope: Scope): Block<Text>[] {
    const blocks: Block<Text>[] = [];
    let pending: (Phrase | Sentence)[] = [];
    for (const item of items) {
      if (typeof item === 'string') pending.push(phraseOf(item));
      else if (isBlockNode(item)) {
        addRun(blocks, pending, type, scope);
        pending = [];
        for (const block of node(item, scope)) blocks.push(block);
      } else pending.push(item);
    }
    addRun(blocks, pending, type, scope);
    return blocks;
  }

  function listOf({ items: given, ordered = false }: List, scope: Scope): Block<Text>[] {
    const items: Block<Text>[][] = [];
    for (const item of given) {
      const blocks = contents([item], 'run', scope);
      const before = typeof item !== 'string' && item.type === 'list' ? items.at(-1) : undefined;
      if (before) before.push(...blocks);
      else if (blocks.length > 0) items.push(blocks);
    }
    return items.length > 0 ? [{ type: 'list', ordered, items }] : [];
  }

  function node(parent: Exclude<DocumentNode, Sentence>, outer: Scope): Block<Text>[] {
    const scope: Scope = {
      aggregate: parent.aggregate ?? outer.aggregate,
      pronouns: parent.pronouns ?? outer.pronouns,
      level: outer.level + Number(parent.type === 'section'),
    };
    if (parent.type === 'list') return listOf(parent, scope);
    if (parent.type === 'listItem') return contents(parent.items, 'run', scope);
    if (parent.type === 'paragraph') return contents(parent.items, 'paragraph', scope);
    const titles = parent.title === undefined ? [] : realise([phraseOf(parent.title)], 'title');
    const headings = titles.map((text): Block<Text> => ({ type: 'heading', level: scope.level, text }));
    const blocks = headings.concat(contents(parent.items, 'paragraph', scope));
    return parent.type === 'section' && blocks.length > 0 ? [{ type: 'section', blocks }] : blocks;
  }

  return contents([root], 'run', { level: 1 });
}

function isBlockNode(node: Phrase | DocumentNode): node is Exclude<DocumentNode, Sentence> {
  return 'items' in node && node.type !== 'coord' && node.type !== 'sentence';
}
