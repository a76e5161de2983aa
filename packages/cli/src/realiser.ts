import { createRealiser, type Realiser } from '@kelma/core';
import { readLexicons } from './input/lexicons.ts';
import { loadPlugin } from './plugins.ts';

/** The options that say how to make a realiser, which the commands share. */
export const LANGUAGE_OPTIONS = {
  lang: { type: 'string' },
  lexicon: { type: 'string', multiple: true },
} as const;

export const LANGUAGE_HELP = `  --lang NAME      a tag (en, en-GB, fr, de, pt-BR, mt), a plugin's package, or its path
  --lexicon FILE   your own words: JSON entries, SimpleNLG's XML, or lemma, form, UPOS and FEATS with tabs between`;

export interface LanguageValues {
  readonly lang?: string;
  readonly lexicon?: readonly string[];
}

export async function openRealiser({ lang, lexicon: files }: LanguageValues, withModel: boolean): Promise<Realiser> {
  const plugin = await loadPlugin(lang);
  const lexicon = files && (await readLexicons(files, plugin.language));
  return createRealiser(plugin.language, { lexicon, model: withModel ? await plugin.loadModel() : undefined });
}
