import type { Delimiters } from './syntax/tokeniser.ts';

// i18next's public hooks come too late or replace too much: a formatter sees one value, a post-processor sees values
// and message as one text, and an `i18nFormat` takes over plain messages too. These are the parts of its translator
// that are used instead.

interface InterpolationOptions extends Delimiters {
  readonly escapeValue?: boolean;
  readonly alwaysFormat?: boolean;
  readonly defaultVariables?: Readonly<Record<string, unknown>>;
  escape?(text: string): string;
}

/** The options of one call of `t`, which hold its values too. */
export interface CallOptions {
  readonly [value: string]: unknown;
  readonly lng?: string;
  readonly lngs?: readonly string[];
  readonly ns?: string | readonly string[];
  readonly interpolation?: InterpolationOptions;
}

/** Where a message was found. Without `res`, the text is a default or the key itself. */
export interface Resolved {
  readonly res?: unknown;
  readonly usedLng?: string;
  readonly usedNS?: string;
  readonly exactUsedKey?: string;
}

export type Extend = (
  message: unknown,
  keys: readonly string[],
  options: CallOptions,
  resolved: Resolved | undefined,
  outerKeys?: readonly string[],
) => unknown;

export interface Translator {
  readonly language: string | undefined;
  readonly i18nFormat?: unknown;
  readonly options: {
    readonly interpolation: InterpolationOptions;
    readonly keySeparator?: string | false;
    readonly nsSeparator?: string | false;
    readonly defaultNS?: string | readonly string[] | false;
    readonly fallbackNS?: string | readonly string[] | false;
    readonly postProcess?: unknown;
  };
  readonly interpolator: {
    readonly escapeValue: boolean;
    escape(text: string): string;
    format(value: unknown, format: string | undefined, lng: string | undefined, options: object): unknown;
  };
  readonly languageUtils: { toResolveHierarchy(lng: string | undefined, fallback?: unknown): string[] };
  /** Interpolates, nests and post-processes a message that has been found. */
  extendTranslation: Extend;
  extractFromKey(key: string, options: object): { readonly key: string; readonly namespaces: readonly string[] };
  getResource(lng: string, ns: string, key: string): unknown;
}
