import { show } from '@kelma/core/plugin';
import type { Element, Note } from '../xml/element.ts';

/** What an attribute holds: any text, or one of a list. */
type Values = 'text' | readonly string[];

/** What a child element is: of one type, or of the type that its `xsi:type` names. */
interface Child {
  readonly type?: string;
  readonly many?: boolean;
}

interface Type {
  readonly attributes: Readonly<Record<string, Values>>;
  readonly children: Readonly<Record<string, Child>>;
}

const names = (list: string): string[] => list.split(/\s+/);

const FLAG = ['true', 'false'];
const ONE: Child = {};
const MANY: Child = { many: true };
const TEXT: Child = { type: 'text' };

const flags = (list: string): Record<string, Values> => Object.fromEntries(names(list).map((name) => [name, FLAG]));

const PERSON = names('FIRST SECOND THIRD');
const NUMBER = names('SINGULAR PLURAL BOTH');
const TENSE = names('PRESENT PAST FUTURE');
const cat = names('CLAUSE ADJECTIVE_PHRASE ADVERB_PHRASE NOUN_PHRASE PREPOSITIONAL_PHRASE VERB_PHRASE CANNED_TEXT');

function phrase(attributes: Type['attributes'], children: Type['children'] = {}): Type {
  const discourseFunction = names(`AUXILIARY COMPLEMENT CONJUNCTION CUE_PHRASE FRONT_MODIFIER HEAD INDIRECT_OBJECT
    OBJECT PRE_MODIFIER POST_MODIFIER SPECIFIER SUBJECT VERB_PHRASE`);
  return {
    attributes: { cat, discourseFunction, appositive: FLAG, ...attributes },
    children: { frontMod: MANY, preMod: MANY, compl: MANY, postMod: MANY, head: { type: 'WordElement' }, ...children },
  };
}

const verbal = {
  ...flags(`AGGREGATE_AUXILIARY NEGATED PASSIVE PERFECT PROGRESSIVE SUPPRESS_GENITIVE_IN_GERUND
    SUPRESSED_COMPLEMENTISER`),
  FORM: names('NORMAL BARE_INFINITIVE GERUND IMPERATIVE INFINITIVE PAST_PARTICIPLE PRESENT_PARTICIPLE'),
  MODAL: 'text',
  PERSON,
  TENSE,
} as const;

/** The types that `xsi:type` can name. */
const NLG_ELEMENTS: Readonly<Record<string, Type>> = {
  DocumentElement: {
    attributes: { cat: names('DOCUMENT SECTION PARAGRAPH SENTENCE LIST ENUMERATED_LIST LIST_ITEM'), title: 'text' },
    children: { child: MANY },
  },
  SPhraseSpec: phrase(
    {
      ...verbal,
      CLAUSE_STATUS: ['MATRIX', 'SUBORDINATE'],
      COMPLEMENTISER: 'text',
      INTERROGATIVE_TYPE: names(`YES_NO HOW WHERE WHY WHAT_SUBJECT WHAT_OBJECT WHO_SUBJECT WHO_OBJECT
        WHO_INDIRECT_OBJECT`),
    },
    { cuePhrase: ONE, subj: MANY, vp: ONE },
  ),
  VPPhraseSpec: phrase(verbal),
  NPPhraseSpec: phrase(
    {
      ...flags('ADJECTIVE_ORDERING ELIDED POSSESSIVE PRONOMINAL'),
      NUMBER,
      PERSON,
      GENDER: names('MASCULINE FEMININE NEUTER'),
    },
    { spec: ONE },
  ),
  AdjPhraseSpec: phrase(flags('IS_COMPARATIVE IS_SUPERLATIVE')),
  AdvPhraseSpec: phrase(flags('IS_COMPARATIVE IS_SUPERLATIVE')),
  PPPhraseSpec: phrase({}),
  CoordinatedPhraseElement: {
    attributes: {
      ...flags('APPOSITIVE NEGATED POSSESSIVE PROGRESSIVE RAISE_SPECIFIER SUPRESSED_COMPLEMENTISER'),
      conj: 'text',
      cat,
      CONJUNCTION_TYPE: 'text',
      MODAL: 'text',
      NUMBER,
      PERSON,
      TENSE,
    },
    children: { coord: MANY },
  },
  StringElement: { attributes: {}, children: { val: TEXT } },
  WordElement: {
    attributes: {
      ...flags('EXPLETIVE_SUBJECT PROPER canned'),
      cat: names(`ANY SYMBOL NOUN ADJECTIVE ADVERB VERB DETERMINER PRONOUN CONJUNCTION PREPOSITION COMPLEMENTISER
        MODAL AUXILIARY`),
      id: 'text',
      var: names('REGULAR IRREGULAR REGULAR_DOUBLE GRECO_LATIN_REGULAR UNCOUNT INVARIANT'),
    },
    children: { base: TEXT },
  },
};

const Document: Child = { type: 'DocumentElement' };

const TYPES = new Map<string, Type>(
  Object.entries<Type>({
    ...NLG_ELEMENTS,
    NLGSpec: { attributes: {}, children: { Request: { type: 'Request' }, Recording: { type: 'Recording' } } },
    Request: { attributes: {}, children: { Document } },
    Recording: { attributes: { name: 'text' }, children: { Record: { type: 'Record', many: true } } },
    Record: { attributes: { name: 'text' }, children: { Document, Realisation: { type: 'unread' } } },
    text: { attributes: {}, children: {} },
  }),
);

/** Attributes of XML Schema and of XML, which say nothing of the text. */
const OF_XML = ['type', 'schemaLocation', 'noNamespaceSchemaLocation', 'space'];

const known = (table: object): string => Object.keys(table).join(', ') || 'none';

/** Throws for whatever SimpleNLG's schema lacks. It gives each element its type, and each value its usual spelling. */
export function checkElement(element: Element, typeName: string): void {
  const { attributes, children } = TYPES.get(typeName) as Type;
  const label = (): string =>
    typeName === element.name || typeName === 'text' ? `<${element.name}>` : `<${element.name}> (${typeName})`;
  for (const name in element.attributes) {
    const value = element.attributes[name] as string;
    if (OF_XML.includes(name)) continue;
    const values = Object.hasOwn(attributes, name) ? (attributes[name] as Values) : undefined;
    if (!values) element.fail(`${label()} has no attribute ${name}; it has ${known(attributes)}`);
    if (values !== 'text' && !values.includes(value)) element.attributes[name] = spelling(element, name, values);
  }
  element.type = typeName;
  if (element.text !== '' && typeName !== 'text') {
    const home = ['base', 'val'].find((name) => name in children);
    element.fail(`${label()} holds the text ${show(element.text)}${home ? `, which belongs in <${home}>` : ''}`);
  }
  for (const child of element.children) {
    const slot = Object.hasOwn(children, child.name) ? children[child.name] : undefined;
    if (!slot) child.fail(`${label()} has no element <${child.name}>; it has ${known(children)}`);
    else if (!slot.many && element.find(child.name) !== child)
      child.fail(`${label()} has more than one <${child.name}>`);
    else if (slot.type !== 'unread') checkElement(child, typeOf(child, slot));
  }
}

function spelling(element: Element, name: string, values: readonly string[]): string {
  const given = element.peek(name) as string;
  const value = values === FLAG && /^[01]$/.test(given) ? String(given === '1') : given.toLowerCase();
  const found = values.find((each) => each.toLowerCase() === value);
  return found ?? element.fail(`${name}=${show(given)} is not one of ${values.join(', ')}`);
}

function typeOf(element: Element, { type: fixed }: Child): string {
  const given = element.peek('type')?.replace(/^.*:/, '');
  if (fixed === 'text') return fixed;
  if (fixed && given !== undefined && given !== fixed && Object.hasOwn(NLG_ELEMENTS, fixed)) {
    element.fail(`<${element.name}> is a ${fixed}, not ${show(given)}`);
  }
  if (fixed) return fixed;
  if (given !== undefined && Object.hasOwn(NLG_ELEMENTS, given)) return given;
  const fault = given === undefined ? `<${element.name}> needs an xsi:type,` : `xsi:type=${show(given)} is not`;
  return element.fail(`${fault} one of ${known(NLG_ELEMENTS)}`);
}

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
  for (const name in element.attributes) {
    const value = element.attributes[name] as string;
    if (element.isTaken(name) || OF_XML.includes(name) || name === 'cat' || DEFAULTS.has(value)) continue;
    if (name === 'discourseFunction' && FUNCTIONS.get(slot)?.includes(value)) continue;
    notes.push({ line: element.line, message: `${name}=${show(value)} has no effect on this <${element.name}>` });
  }
  for (const child of element.children) notesOn(child, notes, child.name === 'coord' ? slot : child.name);
  return notes;
}
