import type { Modifier, Phrase } from '../phrase/types.ts';

/** Values that say no more than leaving the field out. `restrictive` alone is true by default. */
function isDefault(name: string, value: unknown): boolean {
  if (value === undefined || (Array.isArray(value) && value.length === 0)) return true;
  if (typeof value === 'boolean') return value === (name === 'restrictive');
  return (name === 'tense' && value === 'present') || (name === 'end' && value === 'period');
}

/** Whether two phrases, or two values of a field, say the same. The fields in `except` are not compared. */
export function isSame(a: unknown, b: unknown, except: readonly string[] = []): boolean {
  if (a === b) return true;
  if (typeof a === 'string' && typeof b === 'string') return a.normalize() === b.normalize();
  if (typeof a !== 'object' || typeof b !== 'object' || !a || !b) return false;
  if (Array.isArray(a)) return Array.isArray(b) && a.length === b.length && a.every((item, i) => isSame(item, b[i]));
  const left = a as Record<string, unknown>;
  const right = b as Record<string, unknown>;
  for (const name in left) {
    if (except.includes(name)) continue;
    if (isDefault(name, left[name]) ? !isDefault(name, right[name]) : !isSame(left[name], right[name])) return false;
  }
  for (const name in right) {
    if (!(name in left) && !except.includes(name) && !isDefault(name, right[name])) return false;
  }
  return true;
}

/** Whether any phrase below this one passes a test. */
export function contains(phrase: Phrase, test: (phrase: Phrase) => boolean): boolean {
  const holds = (value: Modifier | undefined): boolean =>
    typeof value === 'object' && 'type' in value && (test(value) || contains(value, test));
  for (const name in phrase) {
    if (name === 'format') continue;
    const value = phrase[name as keyof Phrase] as Modifier | Modifier[] | undefined;
    if (Array.isArray(value) ? value.some(holds) : holds(value)) return true;
  }
  return false;
}

/** *Mary*, *the car*, *my car*, *she*, *dogs*: saying it twice speaks of the same thing. *A car* and *nobody* do not. */
export function isSpecific(phrase: Phrase): boolean {
  if (phrase.type === 'coord') return isPlainList(phrase) && phrase.items.every(isSpecific);
  if (phrase.type === 'pronoun') return phrase.kind === undefined;
  if (phrase.type !== 'np') return phrase.type === 'text';
  const { det, specifier, quantity, possessor } = phrase;
  if (specifier !== undefined || (possessor && !isSpecific(possessor))) return false;
  return det === undefined
    ? quantity === undefined || !!possessor
    : det === 'definite' || det === 'this' || det === 'that';
}

/** A coordination with *and*. */
export function isPlainList({ conjunction = 'and', joiner }: Extract<Phrase, { type: 'coord' }>): boolean {
  return conjunction === 'and' && joiner === undefined;
}
