import { show } from '@kelma/core/plugin';
import type { Grammar } from '../grammar.ts';
import { checkMasculine, readAdjectiveNotes } from '../reading/adjectives.ts';
import { adjectivesOf, COUNT_MARK, type NounFields, settled } from '../reading/frames.ts';
import { readFrame } from '../reading/noun-frame.ts';
import { CASES, GENDERS, NUMBERS } from '../reading/samples.ts';
import { comparable } from '../spelling.ts';
import { type Group, groupError, type Placeholder, type PlainToken } from '../syntax/tokens.ts';
import { TAG } from './gaps.ts';
import type { Count, NounSlot, Tags } from './parts.ts';
import { readSuffix } from './suffixes.ts';

/** Brackets with a noun in them. */
export interface NounGroup {
  readonly slot: NounSlot;
  readonly tags: Tags;
  /** What the translator wrote before the noun. */
  readonly before: string;
  /** What is joined to the noun and never changes: *-Liste*. */
  readonly rest: string;
}

const OWN_FORMATS = ['words', 'ordinal'];
const STARRED = /\*([^*]+)\*/;
const OPENING_TAGS = new RegExp(`(?:${TAG})*$`);
const CLOSING_TAGS = new RegExp(`^(?:${TAG})*`);
const TAGGED_COUNT = new RegExp(`((?:${TAG})+)${COUNT_MARK}((?:${TAG})+)`);
const SUFFIX = /^(['\p{L}]*)(.*)$/su;
const SUFFIX_OR_HYPHEN = /^(-|['\p{L}]*)(.*)$/su;
const ANY_TAG = new RegExp(TAG);

export function isCount({ name, formats }: Placeholder): boolean {
  return name === 'count' || formats.some((format) => /^(?:number|words|ordinal)\b/.test(format));
}

export function hasNoun({ content }: Group): boolean {
  return content.some((token) => token.type !== 'literal' || STARRED.test(token.source));
}

export function countFor(placeholder: Placeholder, isShown: boolean): Count {
  const formats = placeholder.formats.filter((format) => !OWN_FORMATS.includes(format));
  const format = formats.length === placeholder.formats.length ? placeholder.format : formats.join(', ') || undefined;
  return {
    placeholder: { ...placeholder, formats, format },
    isOrdinal: placeholder.formats.includes('ordinal'),
    isShown,
  };
}

/** What `{{user, name}}` says of its noun. */
export function fieldsOfFormats(group: Group, { formats }: Placeholder): NounFields {
  const unknown = formats.find((format) => format !== 'name');
  if (unknown === undefined) return formats.length > 0 ? { proper: true } : {};
  throw groupError(group, `a noun takes no format but "name": put a value with ${show(unknown)} outside the brackets`);
}

interface Layout {
  readonly noun: NounSlot['noun'];
  readonly number: Placeholder | undefined;
  readonly before: string;
  readonly after: string;
}

/** Finds the noun and its number among a group's tokens. */
function layoutOf(group: Group): Layout {
  const { content } = group;
  const values = content.filter((token) => token.type !== 'literal');
  const [first, second] = values;
  const isStarred = content.some((token) => token.type === 'literal' && STARRED.test(token.source));
  const number = first?.type === 'placeholder' && (second || isStarred || isCount(first)) ? first : undefined;
  const [noun, surplus] = values.filter((token) => token !== number);
  if (surplus || (noun && isStarred)) {
    throw groupError(group, 'brackets hold one noun, with one number before it at most');
  }
  const textOf = (tokens: readonly PlainToken[]): string =>
    tokens.map((token) => (token === number ? COUNT_MARK : token.source)).join('');
  if (noun) {
    const at = content.indexOf(noun);
    return { noun, number, before: textOf(content.slice(0, at)), after: textOf(content.slice(at + 1)) };
  }
  const text = textOf(content);
  const match =
    STARRED.exec(text) ??
    new RegExp(`(?<=${COUNT_MARK}(?:${TAG})* +(?:${TAG})*)([^ <>]+)(?=(?:${TAG})* *$)`).exec(text);
  if (!match?.[1]?.trim()) throw groupError(group, 'put the noun after its number and between stars, as in *photo*');
  const end = match.index + match[0].length;
  return { noun: match[1].trim(), number, before: text.slice(0, match.index), after: text.slice(end) };
}

const isOneOf = <Choice extends string>(choices: readonly Choice[], note: string): note is Choice =>
  choices.includes(note as Choice);

/** Sorts the notes into those that name a case, number or gender, and the others. */
function readNotes(notes: readonly string[]): { readonly fields: NounFields; readonly others: string[] } {
  let fields: NounFields = {};
  const others: string[] = [];
  for (const note of notes) {
    const name = note.toLowerCase();
    if (isOneOf(CASES, name)) fields = { ...fields, case: name };
    else if (isOneOf(NUMBERS, name)) fields = { ...fields, number: name };
    else if (isOneOf(GENDERS, name)) fields = { ...fields, gender: name };
    else others.push(note);
  }
  return { fields, others };
}

/** Reads brackets that hold a noun. `preposition` is one that stood just before them. */
export function readNounGroup(grammar: Grammar, group: Group, notes: readonly string[], preposition = ''): NounGroup {
  const { noun, number, ...sides } = layoutOf(group);
  const [, beforeCount = '', afterCount = ''] = TAGGED_COUNT.exec(sides.before) ?? [];
  const left = sides.before.replace(TAGGED_COUNT, COUNT_MARK);
  const beforeNoun = OPENING_TAGS.exec(left)?.[0] ?? '';
  const afterNoun = CLOSING_TAGS.exec(sides.after)?.[0] ?? '';
  const before = comparable(`${preposition} ${left.slice(0, left.length - beforeNoun.length)}`);
  const isBare = before === comparable(preposition);
  // The hyphen of *ce lien-là* belongs to the determiner.
  const [, ending = '', apart = ''] =
    (isBare ? SUFFIX_OR_HYPHEN : SUFFIX).exec(sides.after.slice(afterNoun.length).replaceAll('’', "'")) ?? [];
  const rest = ending === '-' ? ending + apart : '';
  const after = rest ? '' : comparable(apart);
  const ownFields = typeof noun !== 'string' && noun.type === 'placeholder' ? fieldsOfFormats(group, noun) : {};
  const suffix = readSuffix(grammar, group, ending, ownFields.proper === true, isBare);
  if (ANY_TAG.test(before + after)) throw groupError(group, 'tags go round the noun, its number, or the brackets');
  if (after.includes(COUNT_MARK)) throw groupError(group, 'the number goes before the noun');

  const [hidden, surplus] = group.references.filter(isCount);
  if (surplus || (hidden && number)) throw groupError(group, 'a noun has one number');
  const counted = number ?? hidden;
  // Only its value tells whether `|{{n}}` names a count or a person.
  const [unsure] = group.references.filter(({ formats }) => formats.length === 0 && group.references.length === 1);
  const count = counted
    ? countFor(counted, number !== undefined)
    : unsure && { ...countFor(unsure, false), isUnsure: true };
  const {
    fields: { gender, ...noted },
    others,
  } = readNotes(notes);
  const adjectiveNotes = readAdjectiveNotes(others);
  const own = typeof noun === 'string' ? { head: noun, gender } : undefined;
  const frame = readFrame(grammar, {
    group,
    before,
    after,
    noun: own,
    given: noted,
    isOrdinal: count?.isOrdinal === true,
    notes: adjectiveNotes,
  });
  const adjectives = adjectivesOf(frame);
  if (!own) for (const lemma of adjectives) checkMasculine(grammar, group, lemma);
  const stray = adjectiveNotes.lemmas.find((lemma) => !adjectives.includes(lemma));
  if (stray) {
    const known = [...CASES, ...NUMBERS, ...GENDERS].join(', ');
    throw groupError(group, `${show(stray)} is neither the dictionary form of an adjective here nor one of ${known}`);
  }

  const fields = {
    ...frame.fields,
    ...ownFields,
    // In *des {{item}}s* the ending is the genitive's.
    ...(!number && frame.fields.case !== 'genitive' && suffix.fields),
    ...(number?.formats.includes('words') && { spell: true }),
    gender,
  };
  const openCases = ownFields.proper || suffix.use ? undefined : frame.openCases;
  const slot = {
    noun,
    frame: { ...frame, fields: settled(fields), openCases, use: suffix.use },
    count,
    isOneOf: group.isOneOf,
  };
  return { slot, tags: { beforeNoun, afterNoun, beforeCount, afterCount }, before, rest };
}
