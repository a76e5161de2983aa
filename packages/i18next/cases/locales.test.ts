import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { checkResources, noun } from '../src/index.ts';
import { instanceWith, LANGUAGES } from './setup.ts';

const call = (item, place, product, others) => ({
  item: noun(`nouns.${item}`),
  place: noun(`nouns.${place}`),
  product: noun(`nouns.${product}`),
  ...others,
});

// The same code for every language.
const CALLS = [
  call('image', 'library', 'shirt', { count: 1, name: 'Anton', days: 8, town: 'Għawdex', price: 20 }),
  call('file', 'archive', 'umbrella', { count: 2, name: 'Paul', days: 30, town: 'Franza', price: 9.5 }),
  call('invoice', 'workspace', 'watch', { count: 12, name: 'Oscar', days: 11, town: 'Malta', price: 1200 }),
];

describe.each(['en', 'fr', 'de', 'pt-BR', 'mt'])('a shop and a file manager in %s', (tag) => {
  const resources = JSON.parse(readFileSync(new URL(`locales/${tag}.json`, import.meta.url), 'utf8'));

  // The expected texts are model-labelled.
  it('reads as it should', async () => {
    const { t } = instanceWith({ [tag]: resources });
    const keys = Object.keys(resources).filter((key) => key !== 'nouns');
    const text = keys.map((key) => [resources[key], ...CALLS.map((values) => t(key, values))].join('\n  '));
    await expect(`${text.join('\n')}\n`).toMatchFileSnapshot(`expected/${tag}.txt`);
  });

  it('passes the check', () => {
    const language = LANGUAGES.find((each) => each.tag === tag);
    expect(checkResources(resources, language).faults).toEqual([]);
  });
});
