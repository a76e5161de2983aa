import { type Phrase, text } from '@kelma/core';
import type { Element } from '../xml/element.ts';
import { inSequence, joined, leading, nonRestrictive } from './arrangement.ts';
import { isAppositive } from './attributes.ts';
import type { Context } from './context.ts';

/** What a clause or verb phrase has round its verb. */
export interface Dependents {
  readonly cues: readonly Phrase[];
  readonly front: readonly Phrase[];
  readonly before: readonly Phrase[];
  readonly recipients: readonly Phrase[];
  /** Noun phrases and canned text. */
  readonly objects: readonly Phrase[];
  /** Adjectives and clauses. */
  readonly predicates: readonly Phrase[];
  readonly after: readonly Phrase[];
}

export const NO_DEPENDENTS: Dependents = {
  cues: [],
  front: [],
  before: [],
  recipients: [],
  objects: [],
  predicates: [],
  after: [],
};

function functionOf(element: Element): string | undefined {
  const conjuncts = element.all('coord');
  if (conjuncts.length > 0) return conjuncts.map(functionOf)[0];
  return element.peek('discourseFunction') === 'INDIRECT_OBJECT' ? element.take('discourseFunction') : undefined;
}

function modifiersOf(element: Element, name: string, context: Context): Phrase[] {
  const children = element.all(name);
  const isOpening = name === 'frontMod' || name === 'cuePhrase';
  const phrases: Phrase[] = [];
  for (const child of children) {
    const phrase = context.phrase(child, { use: 'adverbial' });
    if (!phrase) continue;
    const isClosing = name === 'postMod' && child === children.at(-1);
    if (isAppositive(child)) phrases.push(setOff(phrase, isOpening, isClosing));
    else phrases.push(isOpening && context.dialect.isLiteral ? withoutComma(phrase) : phrase);
  }
  return phrases;
}

/** Between commas, but for those at the ends of the clause. */
function setOff(phrase: Phrase, isOpening: boolean, isClosing: boolean): Phrase {
  if (leading(phrase).type === 'clause') return nonRestrictive(phrase);
  return inSequence([isOpening ? undefined : text(','), phrase, isClosing ? undefined : text(',')]) as Phrase;
}

/** SimpleNLG puts no comma after an opening word, and its users type the ones that they want. */
function withoutComma(phrase: Phrase): Phrase {
  return phrase.type === 'adv' && !phrase.degree && !phrase.modifiers?.length ? text(phrase.head) : phrase;
}

export function dependentsOf(element: Element, context: Context): Dependents {
  const recipients: Phrase[] = [];
  const objects: Phrase[] = [];
  const predicates: Phrase[] = [];
  const adverbials: Phrase[] = [];
  for (const child of element.all('compl')) {
    const phrase = context.phrase(child, { use: 'complement' });
    if (!phrase) continue;
    const { type } = leading(phrase);
    if (functionOf(child)) recipients.push(phrase);
    else if (type === 'pp' || type === 'adv') adverbials.push(phrase);
    else (type === 'adj' || type === 'clause' ? predicates : objects).push(phrase);
  }
  const recipient = joined(recipients);
  return {
    cues: modifiersOf(element, 'cuePhrase', context),
    front: modifiersOf(element, 'frontMod', context),
    before: modifiersOf(element, 'preMod', context),
    recipients: recipient ? [recipient] : [],
    objects,
    predicates,
    after: [...adverbials, ...modifiersOf(element, 'postMod', context)],
  };
}

/** A verb phrase's own dependents, inside those of its clause. */
export function merged(outer: Dependents, inner: Dependents): Dependents {
  return {
    cues: outer.cues,
    front: [...outer.front, ...inner.front],
    before: [...outer.before, ...inner.before],
    recipients: [...inner.recipients, ...outer.recipients],
    objects: [...inner.objects, ...outer.objects],
    predicates: [...inner.predicates, ...outer.predicates],
    after: [...inner.after, ...outer.after],
  };
}
