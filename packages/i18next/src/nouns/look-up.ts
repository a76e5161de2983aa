import { isRecord } from '@kelma/core/plugin';
import { baseOf } from '../languages.ts';
import type { CallOptions, Resolved, Translator } from '../translator.ts';

/** Finds a noun's entry in the resources: in the message's language first, so that an English fallback has English nouns. */
export function findEntry(
  translator: Translator,
  fullKey: string,
  tag: string,
  options: CallOptions,
  resolved: Resolved | undefined,
): unknown {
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
      if ((typeof entry === 'string' && entry !== '') || (isRecord(entry) && entry !== Object.prototype)) return entry;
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
