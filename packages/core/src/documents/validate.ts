import { isRecord, KelmaError, show } from '../errors.ts';
import type { Language } from '../language.ts';
import { LIMITS } from '../limits.ts';
import { FIELDS } from '../phrase/fields.ts';
import { scalarFault } from '../phrase/scalars.ts';
import { validatePhrase } from '../phrase/validate.ts';
import { SHAPES, type Shape } from './shapes.ts';
import type { DocumentNode } from './types.ts';

const SHAPE_OF = new Map<unknown, Shape>(Object.entries(SHAPES));

/** Whether a tree has a document node at its top, by its `type` alone. */
export function isDocumentNode(tree: unknown): tree is DocumentNode {
  return SHAPE_OF.has((tree as Partial<DocumentNode> | undefined)?.type);
}

/** Throws a `KelmaError` with the path and cause of the first fault, unless `tree` is a document node. */
export function validateDocument(tree: unknown, language?: Language): asserts tree is DocumentNode {
  if (!isDocumentNode(tree)) {
    const types = Object.keys(SHAPES).join(', ');
    if (isRecord(tree)) throw new KelmaError(`${show(tree.type)} is not one of ${types}`, { path: 'type' });
    throw new KelmaError(`${show(tree)} is not a document, such as { "type": "paragraph", "items": … }`);
  }
  new Validation(language).node(tree);
}

class Validation {
  private readonly language: Language | undefined;
  /** The index of each item on the way down. */
  private readonly trail: number[] = [];
  private nodes = 0;

  constructor(language: Language | undefined) {
    this.language = language;
  }

  node(node: DocumentNode): void {
    if (this.trail.length >= LIMITS.documentDepth) {
      throw new KelmaError(`document nodes are nested more than ${LIMITS.documentDepth} deep`, { path: 'items' });
    }
    const { fields, holds } = SHAPES[node.type] as Shape;
    for (const name in node) {
      const value: unknown = node[name as keyof DocumentNode];
      if (name === 'type' || name === 'items' || value === undefined) continue;
      const field = Object.hasOwn(fields, name) ? fields[name] : undefined;
      if (!field) this.fail(`${node.type} has no field ${show(name)}; it has items, ${Object.keys(fields).join(', ')}`);
      if (field === 'inline') this.inline(value, name);
      const fault = field === 'inline' ? undefined : scalarFault(field, value);
      if (fault) this.fail(fault, name);
    }
    const { items } = node;
    if (items === undefined) this.fail(`${node.type} needs this field`, 'items');
    if (!Array.isArray(items)) this.fail(`${show(items)} is not a list`, 'items');
    for (let i = 0; i < items.length; i++) {
      const item: unknown = items[i];
      this.trail.push(i);
      if (++this.nodes > LIMITS.documentNodes) this.fail(`the document has more than ${LIMITS.documentNodes} nodes`);
      if (!isDocumentNode(item)) this.inline(item, undefined, holds);
      else if (holds.includes(item.type)) this.node(item);
      else this.fail(`a ${node.type} can't hold a ${item.type}; it holds ${['phrases', ...holds].join(', ')}`);
      this.trail.pop();
    }
  }

  private inline(value: unknown, field: string | undefined, others: readonly string[] = []): void {
    if (typeof value === 'string') return;
    try {
      validatePhrase(value, this.language);
    } catch (error) {
      if (!(error instanceof KelmaError)) throw error;
      const types = [...others, ...Object.keys(FIELDS)].join(', ');
      const isUnknown = error.path === 'type' && isRecord(value);
      this.fail(isUnknown ? `${show(value.type)} is not one of ${types}` : error.reason, field, error.path);
    }
  }

  private fail(reason: string, ...fields: (string | undefined)[]): never {
    const path = [...this.trail.map((i) => `items[${i}]`), ...fields].filter(Boolean).join('.');
    throw new KelmaError(reason, { path });
  }
}
