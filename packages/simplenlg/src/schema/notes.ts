import { show } from '@kelma/core/plugin';
import type { Element, Note } from '../xml/element.ts';
import { isOfXml } from './types.ts';

/** Values that ask for nothing. */
const DEFAULTS = new Set(['false', '', 'NORMAL', 'PRESENT', 'THIRD', 'SINGULAR', 'MATRIX']);

/** The function that each element has by its name. */
const FUNCTIONS = new Map([
  ['subj', ['SUBJECT']],
  ['vp', ['VERB_PHRASE', 'HEAD']],
  ['spec', ['SPECIFIER']],
  ['cuePhrase', ['CUE_PHRASE']],
  ['frontMod', ['FRONT_MODIFIER']],
  ['preMod', ['PRE_MODIFIER']],
  ['postMod', ['POST_MODIFIER']],
  ['compl', ['OBJECT', 'COMPLEMENT']],
]);

/** Names each attribute that the conversion left unread, and throws for such an element, whose words would be lost. */
export function notesOn(element: Element, notes: Note[] = [], slot: string = element.name): Note[] {
  if (element.state === 'settled' || element.type === 'text') return notes;
  if (element.state === 'unread') element.fail(`<${element.name}> (${element.type}) can't be said here`);
  for (const { name, value, isTaken } of element.attributes) {
    if (isTaken || isOfXml(name) || name === 'cat' || DEFAULTS.has(value)) continue;
    if (name === 'discourseFunction' && FUNCTIONS.get(slot)?.includes(value)) continue;
    notes.push({ line: element.line, message: `${name}=${show(value)} has no effect on this <${element.name}>` });
  }
  for (const child of element.children) notesOn(child, notes, child.name === 'coord' ? slot : child.name);
  return notes;
}
