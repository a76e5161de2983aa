import type { Gender, GrammaticalNumber, Inflection } from '@kelma/core';
import type { Element } from '../xml/element.ts';

/** The value of the first element that has an attribute. Where a later one disagrees, it is left to be named. */
export function inherited(elements: readonly Element[], name: string): string | undefined {
  let value: string | undefined;
  for (const element of elements) {
    value ??= element.peek(name);
    if (value !== undefined && element.peek(name) === value) element.take(name);
  }
  return value;
}

/** Whether any of the elements sets a flag. */
export function anyIs(elements: readonly Element[], name: string): true | undefined {
  let isSet: true | undefined;
  for (const element of elements) if (element.is(name)) isSet = true;
  return isSet;
}

const PERSONS: readonly unknown[] = [undefined, 'FIRST', 'SECOND', 'THIRD'];

export function personOf(elements: readonly Element[]): 1 | 2 | 3 | undefined {
  return (PERSONS.indexOf(inherited(elements, 'PERSON')) as 0 | 1 | 2 | 3) || undefined;
}

/** Counts a `PERSON` as honoured where it is the one that a pronoun has anyway. */
export function confirmPerson(elements: readonly Element[], person = 3): void {
  for (const element of elements) if (element.peek('PERSON') === PERSONS[person]) element.take('PERSON');
}

/** `BOTH` leaves the number open. */
export function numberOf(elements: readonly Element[]): GrammaticalNumber | undefined {
  const number = inherited(elements, 'NUMBER');
  return number === 'PLURAL' ? 'plural' : number === 'SINGULAR' ? 'singular' : undefined;
}

export function genderOf(element: Element): Gender | undefined {
  return element.take('GENDER')?.toLowerCase() as Gender | undefined;
}

const INFLECTIONS = new Map<unknown, Inflection>([
  ['REGULAR', 'regular'],
  ['IRREGULAR', 'irregular'],
  ['REGULAR_DOUBLE', 'doubling'],
  ['GRECO_LATIN_REGULAR', 'classical'],
  ['UNCOUNT', 'invariant'],
  ['INVARIANT', 'invariant'],
]);

export function inflectionOf(word: Element): Inflection | undefined {
  return word.is('canned') || word.type === 'StringElement' ? 'invariant' : INFLECTIONS.get(word.take('var'));
}

/** The text of a `WordElement` or `StringElement`, unless it is empty. */
export function baseOf(word: Element | undefined): string | undefined {
  if (!word) return undefined;
  word.state = 'read';
  return word.children[0]?.text || undefined;
}

export function isAppositive(element: Element): boolean {
  return element.is('appositive') || element.is('APPOSITIVE');
}
