import type * as Tree from './types.ts';

type Fields<Node, Given extends keyof Node = never> = Omit<Node, 'type' | Given>;

/** A noun phrase: `np('woman', { quantity: 3 })`. */
export function np(head: string, fields?: Fields<Tree.NounPhrase, 'head'>): Tree.NounPhrase {
  return { type: 'np', head, ...fields };
}

/** A personal or indefinite pronoun: `pronoun({ person: 1, number: 'plural' })`, `pronoun({ kind: 'nobody' })`. */
export function pronoun(fields?: Fields<Tree.Pronoun>): Tree.Pronoun {
  return { type: 'pronoun', ...fields };
}

/** An adjective phrase: `adj('tall', { degree: 'superlative' })`. */
export function adj(head: string, fields?: Fields<Tree.AdjectivePhrase, 'head'>): Tree.AdjectivePhrase {
  return { type: 'adj', head, ...fields };
}

/** An adverb phrase: `adv('quickly', { modifiers: ['very'] })`. */
export function adv(head: string, fields?: Fields<Tree.AdverbPhrase, 'head'>): Tree.AdverbPhrase {
  return { type: 'adv', head, ...fields };
}

/** A preposition and its object: `pp('in', np('house', { det: 'definite' }))`. */
export function pp(
  head: string,
  object: Tree.Phrase,
  fields?: Fields<Tree.PrepositionalPhrase, 'head' | 'object'>,
): Tree.PrepositionalPhrase {
  return { type: 'pp', head, object, ...fields };
}

/** A coordination: `coord([np('tea'), np('coffee')], { conjunction: 'or' })`. */
export function coord(items: readonly Tree.Phrase[], fields?: Fields<Tree.Coordination, 'items'>): Tree.Coordination {
  return { type: 'coord', items, ...fields };
}

/** A clause: `clause({ subject: np('dog', { det: 'definite' }), verb: 'bark', tense: 'past' })`. */
export function clause(fields: Fields<Tree.Clause>): Tree.Clause {
  return { type: 'clause', ...fields };
}

/** A question word, in the place of its answer: `wh('what')`. */
export function wh(kind: Tree.WhKind, markup?: Tree.Markup): Tree.Wh {
  return { type: 'wh', kind, ...markup };
}

/** The place of the noun in its relative clause. */
export function gap(markup?: Tree.Markup): Tree.Gap {
  return { type: 'gap', ...markup };
}

/** A number or date that `Intl` writes: `value({ number: 9.5, format: { style: 'currency', currency: 'EUR' } })`. */
export function value(fields: Fields<Tree.NumberValue> | Fields<Tree.DateValue>): Tree.Value {
  return { type: 'value', ...fields };
}

/** Canned text, kept as it is. */
export function text(value: string, fields?: Fields<Tree.Text, 'value'>): Tree.Text {
  return { type: 'text', value, ...fields };
}
