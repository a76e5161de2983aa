import { show } from '@kelma/core/plugin';
import type { Attribute, Element } from '../xml/element.ts';
import { withoutPrefix } from '../xml/parse.ts';
import { type Child, FLAG, isOfXml, NLG_TYPES, TYPES, type Type } from './types.ts';

const known = (table: ReadonlyMap<string, unknown>): string => [...table.keys()].join(', ') || 'none';

function label({ name, type }: Element): string {
  return type === name || type === 'text' ? `<${name}>` : `<${name}> (${type})`;
}

/** Throws for whatever SimpleNLG's schema lacks. It gives each element its type, and each value its usual spelling. */
export function checkElement(element: Element, typeName: string): void {
  const { name: type, attributes, children } = TYPES.get(typeName) as Type;
  element.type = type;
  for (const attribute of element.attributes) {
    if (isOfXml(attribute.name)) continue;
    const values = attributes.get(attribute.name);
    if (!values) element.fail(`${label(element)} has no attribute ${attribute.name}; it has ${known(attributes)}`);
    if (values !== 'text' && !values.includes(attribute.value)) attribute.value = spelling(element, attribute, values);
  }
  if (element.text !== '' && type !== 'text') {
    const home = ['base', 'val'].find((name) => children.has(name));
    element.fail(`${label(element)} holds the text ${show(element.text)}${home ? `, which belongs in <${home}>` : ''}`);
  }
  for (const child of element.children) {
    const slot = children.get(child.name);
    if (!slot) child.fail(`${label(element)} has no element <${child.name}>; it has ${known(children)}`);
    else if (!slot.many && element.find(child.name) !== child)
      child.fail(`${label(element)} has more than one <${child.name}>`);
    else if (slot.type !== 'unread') checkElement(child, typeOf(child, slot));
  }
}

function spelling(element: Element, { name, value: given }: Attribute, values: readonly string[]): string {
  const value = values === FLAG && /^[01]$/.test(given) ? String(given === '1') : given.toLowerCase();
  const found = values.find((each) => each.toLowerCase() === value);
  return found ?? element.fail(`${name}=${show(given)} is not one of ${values.join(', ')}`);
}

function typeOf(element: Element, { type: fixed }: Child): string {
  const prefixed = element.peek('type');
  const given = prefixed && withoutPrefix(prefixed);
  if (fixed) {
    const isOther = given !== undefined && given !== fixed && NLG_TYPES.has(fixed);
    return isOther ? element.fail(`<${element.name}> is a ${fixed}, not ${show(given)}`) : fixed;
  }
  const fault = (): string =>
    given === undefined ? `<${element.name}> needs an xsi:type,` : `xsi:type=${show(given)} is not`;
  return NLG_TYPES.get(given ?? '')?.name ?? element.fail(`${fault()} one of ${known(NLG_TYPES)}`);
}
