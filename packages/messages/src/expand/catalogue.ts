import { KelmaError, type Language, type Lexicon } from '@kelma/core';
import { memoise, show } from '@kelma/core/plugin';
import { type Grammar, grammarOf } from '../grammar.ts';
import { valueAt } from '../message/scope.ts';
import { readNoun } from '../nouns/entry.ts';
import { unlessRefused } from '../reading/samples.ts';
import { entriesOf, NOUNS, type ResourceEntry, splitPluralKey } from '../resources/entries.ts';
import { kindOf } from '../resources/trial-values.ts';

/** The contents of one resource file. */
export interface ResourceFile {
  readonly tag: string;
  /** Without it, a message with grammar is a fault. */
  readonly language?: Language;
  readonly lexicon?: Lexicon;
  /** By default `translation`. */
  readonly namespace?: string;
  readonly resources: unknown;
}

/** A message and its plural variants, by the suffixes of their keys. The bare key has the empty suffix. */
export type Family = ReadonlyMap<string, string>;

/** A noun that a placeholder may stand for. */
export interface Choice {
  /** What the application passes for it. */
  readonly id: string;
  readonly key: string;
  /** It is the same for nouns that the words round them treat alike. */
  readonly kind: string | undefined;
}

/** The names in an ICU message can't contain punctuation. */
export const identifier = (name: string): string => name.replace(/[^\p{L}\p{N}_]/gu, '_');

/** A resource file, read, among the other files of its language. */
export class Catalogue {
  readonly tag: string;
  readonly namespace: string;
  readonly grammar: Grammar | undefined;
  readonly resources: unknown;
  readonly entries: readonly ResourceEntry[];
  readonly families: Map<string, Map<string, string>> = new Map();
  private readonly all: readonly Catalogue[];

  /** `all` must hold every file by the time that a noun or a nested message is looked up. */
  constructor(
    { tag, language, lexicon, namespace = 'translation', resources }: ResourceFile,
    all: readonly Catalogue[],
  ) {
    this.tag = tag.replaceAll('_', '-');
    this.namespace = namespace;
    this.grammar = language && grammarOf(language, lexicon);
    this.resources = resources;
    this.entries = entriesOf(resources, namespace);
    this.all = all;
    for (const { type, key, value } of this.entries) {
      const { base, suffix } = splitPluralKey(key);
      if (type === 'message')
        this.families.set(base, (this.families.get(base) ?? new Map()).set(suffix, value as string));
    }
  }

  /** This file, then the others of its language, then those of that language without a region. */
  private get kin(): Catalogue[] {
    const withTag = (tag: string | undefined) => this.all.filter((each) => each !== this && each.tag === tag);
    return [this, ...withTag(this.tag), ...(this.tag.includes('-') ? withTag(this.tag.split('-')[0]) : [])];
  }

  /** The files that may have a key, which may start with a namespace, and the key without that. */
  private placesOf(fullKey: string): [Catalogue[], string] {
    const [, namespace, key = fullKey] = /^([^:]+):(.*)$/s.exec(fullKey) ?? [];
    return [this.kin.filter((each) => namespace === undefined || each.namespace === namespace), key];
  }

  readonly resource: (fullKey: string) => unknown = memoise((fullKey) => {
    const [files, key] = this.placesOf(fullKey);
    return files.map(({ resources }) => valueAt(resources, key)).find((each) => each !== undefined);
  });

  family(fullKey: string): Family | undefined {
    const [files, key] = this.placesOf(fullKey);
    return files.map(({ families }) => families.get(key)).find(Boolean);
  }

  /** The nouns of the language; only those under `nouns.place`, if there are any, for `{{place}}`. */
  readonly nounsFor: (name: string) => readonly Choice[] = memoise((name) => {
    const nouns = this.kin.flatMap(({ entries, namespace }) =>
      entries.flatMap(({ type, path, key }) =>
        type === 'noun' ? [{ path: path.slice(path.indexOf(NOUNS) + 1), key: `${namespace}:${key}` }] : [],
      ),
    );
    const own = nouns.flatMap(({ path: [folder, ...path], key }) =>
      folder === name && path.length > 0 ? [{ path, key }] : [],
    );
    const choices = new Map<string, { readonly path: string; readonly key: string }>();
    for (const { path, key } of own.length > 0 ? own : nouns) {
      const id = identifier(path.join('.'));
      const other = choices.get(id);
      if (other && other.path !== path.join('.'))
        throw new KelmaError(`the nouns ${show(other.key)} and ${show(key)} would both be ${show(id)}: rename one`);
      if (!other) choices.set(id, { path: path.join('.'), key });
    }
    return [...choices].map(([id, { key }]) => ({ id, key, kind: this.kindAt(key) }));
  });

  /** A faulty noun has none. The messages that use it report the fault. */
  private readonly kindAt = memoise((key) => {
    const { grammar } = this;
    return grammar && unlessRefused(() => kindOf(grammar, readNoun(this.resource(key)).phrase));
  });
}
