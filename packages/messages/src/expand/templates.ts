import { KelmaError } from '@kelma/core';
import { show } from '@kelma/core/plugin';
import type { Grammar } from '../grammar.ts';
import type { Message } from '../message/parts.ts';
import type { Piece } from '../message/pieces.ts';
import { render } from '../message/render.ts';
import type { MessageCache } from '../message-cache.ts';
import { dictionaryForm } from '../nouns/plain.ts';
import { isNounReference } from '../nouns/reference.ts';
import { categoryOf } from '../resources/plurals.ts';
import { Trial } from '../resources/trial.ts';
import { noteRole, type Role, rolesOf } from '../resources/variables.ts';
import { MESSAGE_LIMITS } from '../syntax/tokeniser.ts';
import type { Nesting, Placeholder, PlainToken } from '../syntax/tokens.ts';
import type { Catalogue, Family } from './catalogue.ts';

/** A message with its grammar done: texts, and the placeholders that are left for the application to fill. */
export type Template = readonly Item[];

type Item = string | Placeholder | Nesting;

export type Values = ReadonlyMap<string, unknown>;

/** Turns the messages of one file into templates. Nested messages are written out in their places. */
export class Templates {
  private readonly catalogue: Catalogue;
  private readonly messages: MessageCache;

  constructor(catalogue: Catalogue, messages: MessageCache) {
    this.catalogue = catalogue;
    this.messages = messages;
  }

  /** The roles of the values that a message and those nested in it read, and whether any of them has grammar. */
  survey(family: Family): { readonly roles: Map<string, Role>; readonly hasGrammar: boolean } {
    const roles = new Map<string, Role>();
    let hasGrammar = false;
    let nestings = 0;
    const visit = (sources: Family): void => {
      if (nestings++ > MESSAGE_LIMITS.nestings)
        throw new KelmaError(`a message may nest ${MESSAGE_LIMITS.nestings} others at most, and never itself`);
      for (const [suffix, source] of sources) {
        if (suffix) noteRole(roles, 'count', suffix.startsWith('ordinal') ? 'ordinal' : 'count');
        const message = this.compiled(source);
        hasGrammar ||= message !== undefined;
        if (message?.doubts[0]) throw message.doubts[0];
        if (message) for (const [name, role] of rolesOf(message)) noteRole(roles, name, role);
        for (const token of this.messages.tokeniser.tokens(source, !message)) {
          if (token.type === 'placeholder') noteRole(roles, token.name, 'value');
          const inner = token.type === 'nesting' && this.catalogue.family(token.key);
          if (inner) visit(inner);
        }
      }
    };
    visit(family);
    return { roles, hasGrammar };
  }

  of(family: Family, values: Values, isNested = false): Template {
    const source = this.sourceOf(family, values.get('count'));
    const message = this.compiled(source);
    const template: Item[] = [];
    if (message) this.addWithGrammar(template, message, values, isNested);
    else
      for (const token of this.messages.tokeniser.tokens(source, true) as PlainToken[]) {
        add(template, token.type === 'literal' ? [token.source] : this.inPlaceOf(token, values));
      }
    return template;
  }

  private compiled(source: string): Message | undefined {
    const { grammar } = this.catalogue;
    if (!this.messages.tokeniser.hasGrammar(source)) return undefined;
    if (!grammar) throw new KelmaError('the message has grammar, but there is no plugin for its language');
    return this.messages.get(source, grammar);
  }

  /** The key that i18next would take for a count. */
  private sourceOf(family: Family, count: unknown): string {
    const { tag } = this.catalogue;
    const isOrdinal = [...family.keys()].some((suffix) => suffix.startsWith('ordinal'));
    const category =
      typeof count !== 'number'
        ? ''
        : isOrdinal
          ? `ordinal_${categoryOf(count, tag, 'ordinal')}`
          : categoryOf(count, tag, 'cardinal');
    const suffix = [count === 0 ? 'zero' : category, category, '', 'other', 'ordinal_other'].find((each) =>
      family.has(each),
    );
    if (suffix === undefined)
      throw new KelmaError(`there is no key for a count of ${count}: add one that ends in _${category}`);
    return family.get(suffix) as string;
  }

  /** What stands for a placeholder or a nested message outside brackets. */
  private inPlaceOf(token: Placeholder | Nesting, values: Values): Template {
    const { catalogue } = this;
    const family = token.type === 'nesting' ? catalogue.family(token.key) : undefined;
    if (family) return this.of(family, values, true);
    const value = token.type === 'nesting' ? undefined : values.get(token.name);
    const key = token.type === 'nesting' ? token.key : isNounReference(value) ? value.nounKey : undefined;
    const noun = key === undefined ? undefined : dictionaryForm(catalogue.resource(key));
    if (noun === undefined || token.type === 'nesting' || token.formats.length === 0) return [noun ?? token];
    throw new KelmaError(`a noun can't be written out in the format ${show(token.format)}`, { path: token.source });
  }

  private addWithGrammar(template: Item[], message: Message, values: Values, isNested: boolean): void {
    const { catalogue } = this;
    const grammar = catalogue.grammar as Grammar;
    const textOf = (item: Item): string => {
      if (typeof item === 'string') return item;
      const value = values.get(item.type === 'placeholder' ? item.name : OPEN_NESTING);
      return String(typeof value === 'object' ? (value as { head: string }).head : value);
    };
    const delegate = (token: Placeholder | Nesting): string => this.inPlaceOf(token, values).map(textOf).join('');
    const trial = new Trial(
      grammar,
      catalogue.tag,
      { values, resource: (key) => catalogue.resource(key), delegate },
      isNested,
    );
    const holeIn = ({ type, value, token }: Piece): Template => {
      if (!token || type === 'text') return [value];
      if (type === 'value' || token.type === 'nesting') return this.inPlaceOf(token, values);
      const given = values.get(token.name);
      if (isNounReference(given)) return [value];
      // A number keeps its ending (*3rd*), and a name its own (*Ana's*).
      const hole =
        type === 'count' && token.format === undefined ? { ...token, format: 'number', formats: ['number'] } : token;
      const shown = type === 'count' ? String(trial.format(hole)) : textOf(token);
      const at = value.indexOf(shown);
      return at < 0 ? [value] : [value.slice(0, at), hole, value.slice(at + shown.length)];
    };
    for (const piece of render(message, grammar, trial)) add(template, holeIn(piece));
  }
}

/** Adds items to a template, in which no text is empty or follows another. */
function add(template: Item[], items: Template): void {
  for (const item of items) {
    if (typeof item === 'string' && typeof template.at(-1) === 'string') template[template.length - 1] += item;
    else if (item !== '') template.push(item);
  }
}

/** Among the values: what stands in for a nested message that is in no file, or has options. */
export const OPEN_NESTING = '$t';
