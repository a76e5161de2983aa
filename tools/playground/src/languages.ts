import { createRealiser, type Language, type Model, type Realiser } from '@kelma/core';
import type { Ngrams } from '@kelma/rank';

export const TAGS = ['en', 'fr', 'de', 'pt-BR', 'mt'] as const;

export type Tag = (typeof TAGS)[number];

interface Plugin {
  readonly name: string;
  language(): Promise<Language>;
  model(): Promise<{ model: Model }>;
  ngrams(): Promise<{ ngrams: Ngrams }>;
}

/** Each import is written out, so that the bundler makes it a file of its own, fetched when first used. */
export const PLUGINS: Readonly<Record<Tag, Plugin>> = {
  en: {
    name: 'English',
    language: async () => (await import('@kelma/en')).en,
    model: () => import('@kelma/en/model'),
    ngrams: () => import('@kelma/en/ngrams'),
  },
  fr: {
    name: 'Français',
    language: async () => (await import('@kelma/fr')).fr,
    model: () => import('@kelma/fr/model'),
    ngrams: () => import('@kelma/fr/ngrams'),
  },
  de: {
    name: 'Deutsch',
    language: async () => (await import('@kelma/de')).de,
    model: () => import('@kelma/de/model'),
    ngrams: () => import('@kelma/de/ngrams'),
  },
  'pt-BR': {
    name: 'Português',
    language: async () => (await import('@kelma/pt-br')).ptBR,
    model: () => import('@kelma/pt-br/model'),
    ngrams: () => import('@kelma/pt-br/ngrams'),
  },
  mt: {
    name: 'Malti',
    language: async () => (await import('@kelma/mt')).mt,
    model: () => import('@kelma/mt/model'),
    ngrams: () => import('@kelma/mt/ngrams'),
  },
};

type Loader<Value> = (tag: Tag) => Promise<Value>;

export function oncePerLanguage<Value>(load: Loader<Value>): Loader<Value> {
  const loaded: Partial<Record<Tag, Promise<Value>>> = {};
  return (tag) => (loaded[tag] ??= load(tag));
}

export const loadRealiser: Loader<Realiser> = oncePerLanguage(async (tag) =>
  createRealiser(await PLUGINS[tag].language()),
);

export const loadRealiserWithModel: Loader<Realiser> = oncePerLanguage(async (tag) => {
  const [language, { model }] = await Promise.all([PLUGINS[tag].language(), PLUGINS[tag].model()]);
  return createRealiser(language, { model });
});
