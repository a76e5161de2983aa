import type * as Tree from './types.ts';

type Fields<Node> = Omit<Node, 'type' | 'items'>;

/** A whole text: `document([section(…), section(…)], { title: 'Your order' })`. */
export function document(items: Tree.Document['items'], fields?: Fields<Tree.Document>): Tree.Document {
  return { type: 'document', ...fields, items };
}

/** A section, which may hold others: `section([paragraph(…)], { title: 'Delivery' })`. */
export function section(items: Tree.Section['items'], fields?: Fields<Tree.Section>): Tree.Section {
  return { type: 'section', ...fields, items };
}

/** Sentences that run on: `paragraph([first, second], { aggregate: true, pronouns: true })`. */
export function paragraph(items: Tree.Paragraph['items'], fields?: Fields<Tree.Paragraph>): Tree.Paragraph {
  return { type: 'paragraph', ...fields, items };
}

/** A list, with bullets or numbers: `list([np('tea'), np('coffee')], { ordered: true })`. */
export function list(items: Tree.List['items'], fields?: Fields<Tree.List>): Tree.List {
  return { type: 'list', ...fields, items };
}

/** An item of a list that has several sentences, or a list of its own. */
export function listItem(items: Tree.ListItem['items'], fields?: Fields<Tree.ListItem>): Tree.ListItem {
  return { type: 'listItem', ...fields, items };
}

/** A sentence of any phrases: `sentence([np('message', { det: 'no', number: 'plural' })])` is *No messages.* */
export function sentence(items: Tree.Sentence['items'], fields?: Fields<Tree.Sentence>): Tree.Sentence {
  return { type: 'sentence', ...fields, items };
}
