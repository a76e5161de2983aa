import { KelmaError } from '@kelma/core';
import { composed, isRecord, show } from '@kelma/core/plugin';
import { baseOf } from './languages.ts';
import type { Scope } from './message/scope.ts';
import { type ResourceNoun, readNoun } from './nouns/entry.ts';
import { isNounReference, type NounReference } from './nouns/reference.ts';
import type { Nesting, Placeholder } from './syntax/tokens.ts';
import type { CallOptions, Extend, Resolved, Translator } from './translator.ts';

/** An i18next translator, and its own way of finishing a message. */
export interface Host {
  readonly translator: Translator;
  readonly extend: Extend;
}

/** The values of a call: its options, unless it has them apart. */
export function valuesOf(options: CallOptions): Readonly<Record<string, unknown>> {
  return isRecord(options.replace) ? options.replace : options;
}

/** `user.name`, as one key or as a path. Only an object's own properties are values, or those of its class. */
function valueAt(values: unknown, name: string, separator: string): unknown {
  if (typeof values !== 'object' || values === null) return undefined;
  const value = (values as Record<string, unknown>)[name];
  if (value !== undefined) {
    return Object.hasOwn(values, name) || (typeof value !== 'function' && name !== '__proto__') ? value : undefined;
  }
  const at = name.indexOf(separator);
  if (at < 0) return undefined;
  return valueAt(valueAt(values, name.slice(0, at), separator), name.slice(at + separator.length), separator);
}

/** One call of `t`, as a message with grammar sees it. */
export class Call implements Scope {
  readonly isNested: boolean;
  /** The language that the message is written in. */
  readonly tag: string;
  private readonly host: Host;
  private readonly keys: readonly string[];
  private readonly options: CallOptions;
  private readonly resolved: Resolved | undefined;
  private readonly outerKeys: readonly string[] | undefined;

  constructor(
    host: Host,
    tag: string,
    keys: readonly string[],
    options: CallOptions,
    resolved: Resolved | undefined,
    outerKeys: readonly string[] | undefined,
  ) {
    this.host = host;
    this.tag = tag;
    this.keys = keys;
    this.options = options;
    this.resolved = resolved;
    this.outerKeys = outerKeys;
    this.isNested = Array.isArray(outerKeys);
  }

  value({ name }: Placeholder): unknown {
    const { keySeparator, interpolation } = this.host.translator.options;
    const value = valueAt(valuesOf(this.options), name, keySeparator || '.');
    return value === undefined ? valueAt(interpolation.defaultVariables, name, keySeparator || '.') : value;
  }

  format(placeholder: Placeholder): string | undefined {
    const { options } = this;
    const { translator } = this.host;
    const { name, formats } = placeholder;
    const { formatSeparator = ',', alwaysFormat } = translator.options.interpolation;
    let value = this.value(placeholder);
    if (isNounReference(value)) value = this.noun(value.nounKey).phrase.head;
    if (formats.length > 0 || alwaysFormat) {
      const all = { ...options, ...valuesOf(options), interpolationkey: name };
      const format = formats.join(`${formatSeparator} `) || undefined;
      value = translator.interpolator.format(value, format, options.lng || translator.language, all);
    }
    return value === undefined ? undefined : composed(String(value ?? ''));
  }

  delegate({ source }: Placeholder | Nesting): string {
    return String(this.interpolate(source, { applyPostProcessor: false }) ?? '');
  }

  /** What i18next itself makes of a text. A noun of the resources is its dictionary form there. */
  interpolate(text: unknown, overrides?: CallOptions): unknown {
    const values = valuesOf(this.options);
    const named = Object.entries(values).flatMap(([name, value]) =>
      isNounReference(value) ? [[name, { ...value, toString: () => this.dictionaryForm(value) }]] : [],
    );
    const nouns = Object.fromEntries(named);
    const own = values === this.options ? nouns : { replace: { ...values, ...nouns } };
    return this.host.extend(text, this.keys, { ...this.options, ...own, ...overrides }, this.resolved, this.outerKeys);
  }

  escape(text: string): string {
    const { interpolator } = this.host.translator;
    const own = this.options.interpolation;
    if (!(own?.escapeValue ?? interpolator.escapeValue)) return text;
    return own?.escape ? own.escape(text) : interpolator.escape(text);
  }

  noun(key: string): ResourceNoun {
    const entry = this.entryOf(key);
    if (entry === undefined) throw new KelmaError(`the resources have no noun ${show(key)}`);
    try {
      return readNoun(entry);
    } catch (error) {
      throw new KelmaError((error as Error).message, { path: key });
    }
  }

  /** Like any missing text of i18next, a missing noun shows its key. */
  private dictionaryForm({ nounKey }: NounReference): string {
    const entry = this.entryOf(nounKey);
    const form = isRecord(entry) ? entry.noun : entry;
    return typeof form === 'string' ? form : nounKey;
  }

  /** A noun is looked for in the message's language first, so that an English fallback has English nouns. */
  private entryOf(fullKey: string): unknown {
    const { options, resolved, tag } = this;
    const { translator } = this.host;
    const { defaultNS, fallbackNS } = translator.options;
    // Most keys name no namespace, and i18next's way of finding that out costs as much as the look-up.
    const hasNamespace = fullKey.includes(translator.options.nsSeparator || ':');
    const own = hasNamespace ? translator.extractFromKey(fullKey, {}) : undefined;
    const key = own?.key ?? fullKey;
    const namespaces =
      own && key !== fullKey ? own.namespaces : [resolved?.usedNS ?? ''].concat(defaultNS || [], fallbackNS || []);
    const find = (lng: string): unknown => {
      for (const ns of namespaces) {
        const entry = translator.getResource(lng, ns, key);
        if ((typeof entry === 'string' && entry !== '') || (isRecord(entry) && entry !== Object.prototype))
          return entry;
      }
      return undefined;
    };
    let entry = find(tag);
    if (entry !== undefined) return entry;
    const codes =
      options.lngs ??
      translator.languageUtils.toResolveHierarchy(options.lng || translator.language, options.fallbackLng);
    const isKin = (code: string): boolean => baseOf(code) === baseOf(tag);
    for (const code of [...codes.filter(isKin), ...codes.filter((each) => !isKin(each))]) entry ??= find(code);
    return entry;
  }
}
