/** A predicate of one index that sets a field of its phrase. */
export interface Property {
  readonly of: 'clause' | 'np';
  readonly field: string;
  readonly value: string | boolean;
}

const clause = (field: string, value: Property['value']): Property => ({ of: 'clause', field, value });
const np = (field: string, value: Property['value']): Property => ({ of: 'np', field, value });

/** The predicates that need no entry. They are names of features, the same in every language. */
export const PROPERTIES: ReadonlyMap<string, Property> = new Map(
  Object.entries({
    present: clause('tense', 'present'),
    past: clause('tense', 'past'),
    future: clause('tense', 'future'),
    conditional: clause('tense', 'conditional'),
    perfect: clause('perfect', true),
    progressive: clause('aspect', 'progressive'),
    passive: clause('passive', true),
    not: clause('negated', true),
    question: clause('question', true),
    imperative: clause('mood', 'imperative'),
    def: np('det', 'definite'),
    indef: np('det', 'indefinite'),
    this: np('det', 'this'),
    that: np('det', 'that'),
    some: np('det', 'some'),
    every: np('det', 'every'),
    all: np('det', 'all'),
    no: np('det', 'no'),
    sg: np('number', 'singular'),
    singular: np('number', 'singular'),
    pl: np('number', 'plural'),
    plural: np('number', 'plural'),
  }),
);
