// SimpleNLG's RealizerSchema.xsd.

/** What an attribute holds: any text, or one of a list. */
type Values = 'text' | readonly string[];

/** What a child element is: of one type, or of the type that its `xsi:type` names. */
export interface Child {
  readonly type?: string;
  readonly many?: boolean;
}

interface Declaration {
  readonly attributes: Readonly<Record<string, Values>>;
  readonly children: Readonly<Record<string, Child>>;
}

const names = (list: string): string[] => list.split(/\s+/);

export const FLAG: readonly string[] = ['true', 'false'];
const ONE: Child = {};
const MANY: Child = { many: true };
const TEXT: Child = { type: 'text' };

const flags = (list: string): Record<string, Values> => Object.fromEntries(names(list).map((name) => [name, FLAG]));

const PERSON = names('FIRST SECOND THIRD');
const NUMBER = names('SINGULAR PLURAL BOTH');
const TENSE = names('PRESENT PAST FUTURE');
const cat = names('CLAUSE ADJECTIVE_PHRASE ADVERB_PHRASE NOUN_PHRASE PREPOSITIONAL_PHRASE VERB_PHRASE CANNED_TEXT');

function phrase(attributes: Declaration['attributes'], children: Declaration['children'] = {}): Declaration {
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

const NLG_ELEMENTS: Readonly<Record<string, Declaration>> = {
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

const OTHER_ELEMENTS: Readonly<Record<string, Declaration>> = {
  NLGSpec: { attributes: {}, children: { Request: { type: 'Request' }, Recording: { type: 'Recording' } } },
  Request: { attributes: {}, children: { Document } },
  Recording: { attributes: { name: 'text' }, children: { Record: { type: 'Record', many: true } } },
  Record: { attributes: { name: 'text' }, children: { Document, Realisation: { type: 'unread' } } },
  text: { attributes: {}, children: {} },
};

/** What an element may have. */
export interface Type {
  readonly name: string;
  readonly attributes: ReadonlyMap<string, Values>;
  readonly children: ReadonlyMap<string, Child>;
}

const typesOf = (declarations: Readonly<Record<string, Declaration>>): Map<string, Type> =>
  new Map(
    Object.entries(declarations).map(([name, { attributes, children }]) => [
      name,
      { name, attributes: new Map(Object.entries(attributes)), children: new Map(Object.entries(children)) },
    ]),
  );

/** The types that `xsi:type` can name. */
export const NLG_TYPES: ReadonlyMap<string, Type> = typesOf(NLG_ELEMENTS);

export const TYPES: ReadonlyMap<string, Type> = new Map([...NLG_TYPES, ...typesOf(OTHER_ELEMENTS)]);

/** Attributes of XML Schema and of XML, which say nothing of the text. */
export const isOfXml = (name: string): boolean =>
  name === 'type' || name === 'space' || name === 'schemaLocation' || name === 'noNamespaceSchemaLocation';
