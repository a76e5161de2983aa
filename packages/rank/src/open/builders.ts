import type { Phrase } from '@kelma/core';
import type { AnyOrder, Movable, OneOf, OpenNode } from './types.ts';

/** Alternatives: `oneOf('eat', 'devour')`. `null` leaves the field or item out. */
export function oneOf<const Options extends readonly unknown[]>(...options: Options): { readonly oneOf: Options } {
  return { oneOf: options };
}

/** Alternatives, each with how likely it is: `weighted([false, 9], [true, 1])`. */
export function weighted<const Option>(
  ...options: (readonly [option: Option | null, weight: number])[]
): OneOf<Option> {
  return { oneOf: options.map(([option]) => option), weights: options.map(([, weight]) => weight) };
}

/** Items of a list, in any order: `items: [anyOrder(men, horses)]`. */
export function anyOrder<const Items extends readonly unknown[]>(...items: Items): AnyOrder<Items[number]> {
  return { anyOrder: items };
}

/** A modifier of a clause that may also come first: `modifiers: [movable('today')]`. */
export function movable<const Item>(modifier: Item): Movable<Item> {
  return { movable: modifier };
}

/** A node whose fields may have alternatives: `open('np', { head: oneOf('dog', 'hound'), det: 'definite' })`. */
export function open<Type extends Phrase['type']>(
  type: Type,
  fields: Omit<OpenNode<Extract<Phrase, { type: Type }>>, 'type'>,
): OpenNode<Extract<Phrase, { type: Type }>> {
  return { type, ...fields } as unknown as OpenNode<Extract<Phrase, { type: Type }>>;
}
