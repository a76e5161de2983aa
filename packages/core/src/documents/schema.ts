import { phraseSchema } from '../phrase/schema.ts';
import { type DocumentField, SHAPES, type Shape } from './shapes.ts';

type Schema = Record<string, unknown>;

const reference = (name: string): Schema => ({ $ref: `#/definitions/${name}` });

/** A node of one of these types, or else `other`. Its `type` chooses, so that a validator walks each subtree once. */
function choice(types: readonly string[], other: Schema | false): Schema {
  const isOf = (...names: string[]): Schema => ({
    type: 'object',
    required: ['type'],
    properties: { type: { enum: names } },
  });
  if (types.length === 0) return other || {};
  return {
    allOf: [
      { if: isOf(...types), else: other },
      ...types.map((type) => ({ if: { not: isOf(type) }, else: reference(type) })),
    ],
  };
}

function fieldSchema(field: DocumentField): Schema {
  if (typeof field !== 'string') return { enum: field };
  return field === 'inline' ? reference('inline') : { type: field };
}

function nodeSchema(type: string, { fields, holds }: Shape): Schema {
  return {
    type: 'object',
    properties: {
      type: { const: type },
      items: { type: 'array', items: choice(holds, reference('inline')) },
      ...Object.fromEntries(Object.entries(fields).map(([name, field]) => [name, fieldSchema(field)])),
    },
    required: ['type', 'items'],
    additionalProperties: false,
  };
}

/** The JSON Schema (draft 7) of a document node, with the phrases in it. */
export function documentSchema(): Schema {
  const { $schema, ...phrase } = phraseSchema();
  return {
    $schema,
    title: 'Kelma document',
    ...choice(Object.keys(SHAPES), false),
    definitions: {
      ...Object.fromEntries(Object.entries<Shape>(SHAPES).map(([type, shape]) => [type, nodeSchema(type, shape)])),
      // With an `$id` of its own, the `#` in the phrase's schema still means the phrase.
      inline: { if: { type: 'string' }, else: { $id: 'kelma-phrase', ...phrase } },
    },
  };
}
