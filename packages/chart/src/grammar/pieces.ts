import { KelmaError } from '@kelma/core';
import type { OpenPhrase, OpenWords } from '@kelma/rank';

type Fields = Readonly<Record<string, unknown>>;

const typeOf = (piece: OpenPhrase): string | undefined => ('type' in piece ? piece.type : undefined);

/** A piece with more fields. Items of a list go before those that it has. */
export function extend(piece: OpenPhrase, fields: Fields): OpenPhrase {
  const own = piece as Fields;
  if (!typeOf(piece)) return { oneOf: (own.oneOf as OpenPhrase[]).map((each) => extend(each, fields)) };
  const merged: Record<string, unknown> = Object.assign({}, own, fields);
  for (const name in fields) {
    const [value, known] = [fields[name], own[name]];
    if (Array.isArray(value) && Array.isArray(known)) merged[name] = [...value, ...known];
  }
  return merged as OpenPhrase;
}

export const words = (...value: OpenWords[]): OpenPhrase => ({ type: 'text', value });

function wordsOf(piece: OpenPhrase): OpenWords | undefined {
  return 'type' in piece && piece.type === 'text' ? (piece.value as OpenWords) : undefined;
}

/** The words of some pieces, one after another. */
export function concatenate(pieces: readonly OpenPhrase[], rule: string): OpenPhrase {
  const all = pieces.map(wordsOf);
  if (all.includes(undefined))
    throw new KelmaError(`the rule "${rule}" joins phrases that are not words, so it needs a build`);
  return words(...(all as OpenWords[]));
}

/** One piece that stands for several. It keeps their type, so that it can be extended without being copied. */
export function pack(pieces: readonly OpenPhrase[]): OpenPhrase {
  const [first] = pieces as [OpenPhrase];
  const type = typeOf(first);
  if (pieces.length === 1) return first;
  if (pieces.every((piece) => wordsOf(piece) !== undefined))
    return words({ oneOf: pieces.map(wordsOf) as OpenWords[] });
  return (
    type && pieces.every((piece) => typeOf(piece) === type) ? { type, oneOf: pieces } : { oneOf: pieces }
  ) as OpenPhrase;
}
