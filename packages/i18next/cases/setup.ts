import { de } from '@kelma/de';
import { en, enGB } from '@kelma/en';
import { fr } from '@kelma/fr';
import { mt } from '@kelma/mt';
import { ptBR } from '@kelma/pt-br';
import { createInstance } from 'i18next';
import { kelma } from '../src/index.ts';

export const LANGUAGES = [en, enGB, fr, de, ptBR, mt];

/** It throws at any fault, so that no test passes on a message that lost its grammar. */
export const strict = kelma(LANGUAGES, {
  onError(error) {
    throw error;
  },
});

/** An instance with one namespace in each language. The first language is the one in use. */
export function instanceWith(translations, options = {}, plugin = strict) {
  const resources = Object.fromEntries(
    Object.entries(translations).map(([tag, translation]) => [tag, { translation }]),
  );
  const instance = createInstance().use(plugin);
  instance.init({ lng: Object.keys(translations)[0], fallbackLng: 'en', resources, ...options });
  return instance;
}

/** One message, with some values. */
export const say = (tag, message, values) => instanceWith({ [tag]: { message } }).t('message', values);
