import type { Phrase } from '../phrase/types.ts';
import type { Pipeline } from '../pipeline.ts';
import type { Tracer } from '../trace.ts';
import type { Word } from '../tree/word.ts';
import { aggregate } from './aggregation.ts';
import type { Pronominaliser } from './pronouns.ts';
import { phraseOf, realiseSentence, type Setting } from './sentences.ts';
import type { DocumentNode, Inline, List, Revisions, Sentence } from './types.ts';

/** A document once its sentences are realised, each as a `Text`. Nothing in it is empty. */
export type Block<Text> =
  | { readonly type: 'heading'; readonly level: number; readonly text: Text }
  /** A run of sentences. In a list item it is a `paragraph` only where the tree has one. */
  | { readonly type: 'paragraph' | 'run'; readonly sentences: readonly Text[] }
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

  function run(nodes: readonly (Phrase | Sentence)[], type: 'paragraph' | 'run', scope: Scope): Block<Text>[] {
    const merged = scope.aggregate ? aggregate(nodes) : nodes;
    const sentences = realise(
      scope.pronouns ? pronominaliser.revise(merged) : merged,
      type === 'run' ? 'item' : 'prose',
    );
    return sentences.length > 0 ? [{ type, sentences }] : [];
  }

  function contents(items: readonly (Inline | DocumentNode)[], type: 'paragraph' | 'run', scope: Scope): Block<Text>[] {
    const blocks: Block<Text>[][] = [];
    const pending: (Phrase | Sentence)[] = [];
    for (const item of items) {
      if (typeof item === 'string') pending.push(phraseOf(item));
      else if (isBlockNode(item)) blocks.push(run(pending.splice(0), type, scope), node(item, scope));
      else pending.push(item);
    }
    blocks.push(run(pending, type, scope));
    return blocks.flat();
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
