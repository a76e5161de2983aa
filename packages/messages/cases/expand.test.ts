import { readFileSync } from 'node:fs';
import { np } from '@kelma/core';
import { createInstance } from 'i18next';
import { IntlMessageFormat } from 'intl-messageformat';
import { describe, expect, it } from 'vitest';
import { checkResources, createFormatter, expandResources, noun } from '../src/index.ts';
import { CASES, LANGUAGES, plainly } from './setup.ts';

const locale = (tag) =>
  JSON.parse(readFileSync(new URL(`../../i18next/cases/locales/${tag}.json`, import.meta.url), 'utf8'));

/** What can't be known in advance, or needs a note. Nothing else may be left out. */
const REASONS =
  /known in advance|say what the value is|only by a value called count|more than one noun|no word shows its case/;
const COUNTS = [0, 1, 2, 7, 13, 26, 104, 1234, 3_000_000];
const GENDERS = ['feminine', 'masculine', undefined];
const NAMES = ['Émile', 'Thomas', 'Noor'];

const tags = { b: (chunks) => `<b>${chunks.join('')}</b>` };

function shownBy(to, tag, resources) {
  if (to === 'icu') return (key, values) => new IntlMessageFormat(resources[key], tag).format({ ...tags, ...values });
  const instance = createInstance();
  instance.init({
    lng: tag,
    fallbackLng: false,
    resources: { [tag]: { translation: resources } },
    interpolation: { escapeValue: false },
  });
  return instance.t;
}

const expand = (to, tag, resources) => expandResources([{ tag, language: LANGUAGES[tag], resources }], { to })[0];

describe.each(['i18next', 'icu'])('expanded for %s', (to) => {
  it.each(Object.keys(LANGUAGES))('our messages in %s read as at run time', (tag) => {
    const messages = CASES.filter((each) => each.lang === tag && !each.expect.includes(null)).map(({ message }, i) => [
      `case${i}`,
      message,
    ]);
    const own = locale(tag);
    const ids = Object.keys(own.nouns).filter((_, i) => i % 2 === 0);
    const source = {
      ...own,
      ...Object.fromEntries(messages),
      nouns: Object.fromEntries(ids.map((id) => [id, own.nouns[id]])),
    };
    const { resources, faults } = expand(to, tag, source);
    expect(faults.filter(({ text }) => !REASONS.test(text))).toEqual([]);
    expect(faults.length).toBeLessThan(Object.keys(source).length / 3);
    expect(faults.filter(({ key }) => ['delete', 'deleted', 'moved', 'total'].includes(key))).toEqual([]);
    const show = shownBy(to, tag, resources);
    const { format } = createFormatter(LANGUAGES[tag], { resources: source });

    for (const { key, message, trials } of checkResources(source, LANGUAGES[tag]).messages) {
      if (faults.some((fault) => fault.key === key)) continue;
      const ordinal = message.includes('ordinal');
      for (const [i, count] of COUNTS.filter((each) => !ordinal || (each > 0 && each < 2000)).entries()) {
        const live = { name: NAMES[i % 3], title: 'Été', town: 'Oslo', days: 8, price: 1234.5, count };
        const ahead = { ...live, ordinal };
        const context = [];
        for (const [k, [name, tried]] of Object.entries(trials[0].values).sort().entries()) {
          const [id, gender, person] = [ids[(i + k) % ids.length], GENDERS[(i + k) % 3], NAMES[(i + 2 * k) % 3]];
          if (/^\d+$/.test(tried)) ahead[name] = live[name] = name === 'count' ? count : i;
          else if (tried.includes('(')) {
            // *Noor* is of no known gender, as a name is that comes without one.
            Object.assign(ahead, { [name]: gender ? person : 'Noor', [`${name}Gender`]: gender ?? 'other' });
            live[name] = np(ahead[name], { proper: true, gender });
            context.push(gender ?? 'other');
          } else {
            live[name] = noun(`nouns.${id}`);
            ahead[name] = id;
            context.push(id);
          }
        }
        expect(show(key, { ...ahead, context: context.join('_') }), `${message} ${JSON.stringify(ahead)}`).toBe(
          format(message, live),
        );
      }
    }
  });

  it("reports what can't be known, with its key", () => {
    const source = {
      cart: { owner: 'Le panier [[de]] {{name}}' },
      open: '[[le {{item}}]]',
      spelt: '[[{{count, words}} page]]',
      fine: 'Oui',
    };
    expect(expand(to, 'fr', source)).toEqual({
      resources: { fine: 'Oui' },
      faults: [
        { key: 'cart.owner', text: expect.stringContaining('how {{name}} starts') },
        { key: 'open', text: expect.stringContaining('may be any noun') },
        { key: 'spelt', text: expect.stringContaining('known in advance') },
      ],
    });
  });

  it('writes every pair of nouns, and finds a fault that the first nouns lack', () => {
    const plurals = { a: { noun: 'archive', number: 'plural' }, b: { noun: 'copie', number: 'plural' } };
    const source = {
      moved: '[[{{count}} {{item}}]] [[a été ajouté]] [[au {{place}}]]',
      open: '[[Le {{item}}]], [[le {{place}}]] : [[le|{{place}}]] {{verb}}',
      nouns: { item: { a: 'page', b: 'note', c: 'photo' }, place: { ...plurals, c: 'dossier', d: 'panier' } },
    };
    const { resources, faults } = expand(to, 'fr', source);
    expect(faults).toEqual([{ key: 'open', text: expect.stringContaining('how {{verb}} starts') }]);
    const moved = (count) => shownBy(to, 'fr', resources)('moved', { count, item: 'c', place: 'd', context: 'c_d' });
    expect([0, 1, 7, 2e6].map((count) => plainly(moved(count)))).toEqual([
      '0 photo a été ajoutée au panier',
      '1 photo a été ajoutée au panier',
      '7 photos ont été ajoutées au panier',
      '2 000 000 de photos ont été ajoutées au panier',
    ]);
  });

  it('takes one call in all languages, with plural keys, nesting and odd marks', () => {
    const [en, fr] = expandResources(
      [
        {
          tag: 'en',
          resources: { gone: "{{item}} of {{user}}: it's {gone} #1 <a href='x'>", nouns: { page: 'page' } },
        },
        {
          tag: 'fr',
          language: LANGUAGES.fr,
          resources: {
            gone_zero: '[[Aucun {{item}}]] #',
            gone_other: '$t(who) : [[{{count}} {{item}}]]',
            who: '[[{{user, name}}]] [[est parti]]',
            nouns: { page: 'page' },
          },
        },
      ],
      { to },
    );
    const values = { item: 'page', user: 'Jo', userGender: 'feminine', context: 'page_feminine' };
    expect(shownBy(to, 'en', en.resources)('gone', { ...values, count: 2 })).toBe(
      "page of Jo: it's {gone} #1 <a href='x'>",
    );
    expect([0, 2].map((count) => shownBy(to, 'fr', fr.resources)('gone', { ...values, count }))).toEqual([
      'Aucune page #',
      'Jo est partie : 2 pages',
    ]);
  });
});

it('merges variants that have the same text', () => {
  const source = { left: '[[{{user, name}}]] [[est parti]].', has: '[[{{user, name}}]] [[a]] faim.' };
  expect(expand('i18next', 'fr', source).resources).toEqual({
    left: '{{user}} est parti.',
    left_feminine: '{{user}} est partie.',
    has: '{{user}} a faim.',
  });
  expect(expand('icu', 'fr', source).resources).toEqual({
    left: '{userGender, select, feminine {{user} est partie.} other {{user} est parti.}}',
    has: '{user} a faim.',
  });
});
