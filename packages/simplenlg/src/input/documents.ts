import { type DocumentNode, type Inline, isDocumentNode, type List, type Sentence, sentence } from '@kelma/core';
import type { Element } from '../xml/element.ts';
import type { Context } from './context.ts';

type Container = Exclude<DocumentNode['type'], 'sentence'>;
type Item = DocumentNode | Inline;

const CONTAINERS = new Map<unknown, Container>([
  ['DOCUMENT', 'document'],
  ['SECTION', 'section'],
  ['PARAGRAPH', 'paragraph'],
  ['LIST', 'list'],
  ['ENUMERATED_LIST', 'list'],
  ['LIST_ITEM', 'listItem'],
]);

const isDocument = ({ type }: Element): boolean => type === 'DocumentElement';

/** The tree of a `<Document>`. */
export function documentOf(element: Element, context: Context): DocumentNode {
  const nodes = nodesOf(element, undefined, context);
  return nodes.length === 1 && isDocumentNode(nodes[0]) ? nodes[0] : containerOf('document', nodes);
}

function containerOf(type: Container, items: readonly Item[], fields?: object): DocumentNode {
  return { type, ...fields, items } as DocumentNode;
}

/** SimpleNLG lets any element hold any other, so each becomes the nearest thing that its parent can hold. */
function nodesOf(element: Element, parent: Container | undefined, context: Context): Item[] {
  element.state = 'read';
  const category = element.peek('cat') ?? 'DOCUMENT';
  const title = element.take('title') || undefined;
  const heading = title === undefined ? [] : [title];
  const given = CONTAINERS.get(category);
  if (!given) return [...heading, sentenceOf(element.children, context)];

  const isInProse = parent === 'paragraph' || parent === 'list' || parent === 'listItem';
  if (given === 'document' || given === 'section') {
    if (isInProse) return [...heading, ...itemsOf(element, parent, context)];
    return [containerOf(parent ? 'section' : given, itemsOf(element, given, context), { title })];
  }
  if (given === 'paragraph' && parent === 'paragraph') return [...heading, ...itemsOf(element, parent, context)];
  let node = containerOf(
    given,
    itemsOf(element, given, context),
    category === 'ENUMERATED_LIST' ? { ordered: true } : {},
  );
  if (given === 'listItem' && parent !== 'list') node = containerOf('list', [node]);
  if (given === 'paragraph' && parent === 'list') node = containerOf('listItem', [node]);
  return title === undefined || isInProse ? [...heading, node] : [containerOf('section', [node], { title })];
}

function itemsOf(element: Element, parent: Container, context: Context): Item[] {
  const items: Item[] = [];
  const phrases: Element[] = [];
  // The phrases of a list item run on, with no capital and no period.
  const flush = (): void => {
    if (phrases.length > 0) items.push(fragmentOf(phrases.splice(0), context));
  };
  for (const child of element.children) {
    if (isDocument(child)) {
      flush();
      const isLooseItem = child.peek('cat') === 'LIST_ITEM' && parent !== 'list';
      for (const node of nodesOf(child, parent, context)) add(items, node, isLooseItem);
    } else if (parent === 'listItem') phrases.push(child);
    else items.push(parent === 'list' ? fragmentOf([child], context) : sentenceOf([child], context));
  }
  flush();
  return items;
}

/** List items that follow one another outside a list make one. */
function add(items: Item[], node: Item, isLooseItem: boolean): void {
  const last = items.at(-1);
  if (isLooseItem && isList(last) && isList(node)) (last.items as Item[]).push(...node.items);
  else items.push(node);
}

function isList(item: Item | undefined): item is List {
  return typeof item === 'object' && item.type === 'list';
}

/** The phrases of a sentence, also those of sentences inside it. */
function phrasesIn(elements: readonly Element[], phrases: Element[] = []): Element[] {
  for (const element of elements) {
    if (!isDocument(element)) phrases.push(element);
    else if (element.peek('cat') === 'SENTENCE') {
      element.state = 'read';
      phrasesIn(element.children, phrases);
    } else element.fail(`a SENTENCE can't hold a ${element.peek('cat') ?? 'DOCUMENT'}`);
  }
  return phrases;
}

function sentenceOf(elements: readonly Element[], context: Context): Sentence {
  const phrases = phrasesIn(elements);
  const asks = phrases.some((phrase) => phrase.peek('INTERROGATIVE_TYPE'));
  return sentence(context.phrases(phrases, { use: 'main' }), asks ? { end: 'question' } : undefined);
}

function fragmentOf(elements: readonly Element[], context: Context): Sentence {
  return { end: 'none', capital: false, ...sentenceOf(elements, context) };
}
