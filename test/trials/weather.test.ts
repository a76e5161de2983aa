import { adj, adv, clause, coord, createRealiser, document, list, np, paragraph, pp, value } from '@kelma/core';
import { de } from '@kelma/de';
import { en } from '@kelma/en';
import { fr } from '@kelma/fr';
import { expect, it } from 'vitest';

// A weather report from data, written with only what the manual says. The expected texts are model-labelled.

const FORECAST = {
  date: '2026-09-08',
  high: 21.5,
  change: 3,
  windSpeed: 45,
  cloudy: ['Munich', 'Berlin'],
  rainy: ['Switzerland', 'Japan'],
  warnings: { storm: 1, flood: 2 },
};

const CONCEPTS = {
  forecast: ['forecast', 'prévision', 'Vorhersage'],
  temperature: ['temperature', 'température', 'Temperatur'],
  day: ['day', 'journée', 'Tag'],
  degree: ['degree', 'degré', 'Grad'],
  wind: ['wind', 'vent', 'Wind'],
  west: ['west', 'ouest', 'Westen'],
  storm: ['storm warning', "avis d'orage", 'Gewitterwarnung'],
  flood: ['flood warning', 'alerte de crue', 'Hochwasserwarnung'],
  be: ['be', 'être', 'sein'],
  reach: ['reach', 'atteindre', 'erreichen'],
  rain: ['rain', 'pleuvoir', 'regnen'],
  blow: ['blow', 'souffler', 'wehen'],
  stay: ['stay', 'rester', 'bleiben'],
  warm: ['warm', 'chaud', 'warm'],
  cold: ['cold', 'froid', 'kalt'],
  strong: ['strong', 'fort', 'stark'],
  cloudy: ['cloudy', 'nuageux', 'bewölkt'],
  yesterday: ['yesterday', 'hier', 'gestern'],
  for: ['for', 'pour', 'für'],
  in: ['in', 'à', 'in'],
  from: ['from', 'de', 'aus'],
  Munich: ['Munich', 'Munich', 'München'],
  Berlin: ['Berlin', 'Berlin', 'Berlin'],
  Switzerland: ['Switzerland', 'Suisse', 'Schweiz'],
  Japan: ['Japan', 'Japon', 'Japan'],
};

const LANGUAGES = [en, fr, de];

function report(language, { date, high, change, windSpeed, cloudy, rainy, warnings }) {
  const word = (concept) => CONCEPTS[concept][LANGUAGES.indexOf(language)];
  const the = (concept, fields) => np(word(concept), { det: 'definite', ...fields });
  const place = (name) => np(word(name), { proper: true, kind: 'place' });
  const will = (verb, fields) => clause({ verb: word(verb), tense: 'future', ...fields });

  const compared = adj(word(change > 0 ? 'warm' : 'cold'), {
    modifiers: [np(word('degree'), { quantity: Math.abs(change) })],
    than: adv(word('yesterday')),
  });
  const wind = np(word('wind'), { det: 'indefinite', modifiers: windSpeed > 40 ? [word('strong')] : [] });
  const temperatures = paragraph([
    will('reach', {
      subject: the('temperature'),
      object: value({ number: high, format: { style: 'unit', unit: 'celsius' } }),
    }),
    will('be', { subject: the('day'), complement: compared }),
  ]);
  const sky = paragraph([
    ...cloudy.map((name) => will('stay', { subject: place(name), complement: adj(word('cloudy')) })),
    will('rain', { modifiers: [coord(rainy.map((name) => pp(word('in'), place(name))))] }),
    will('blow', { subject: wind, modifiers: [pp(word('from'), the('west'))] }),
  ]);
  const alerts = list(Object.entries(warnings).map(([kind, quantity]) => np(word(kind), { quantity })));
  const title = the('forecast', { modifiers: [pp(word('for'), value({ date, format: { dateStyle: 'long' } }))] });

  const text = createRealiser(language).realise(document([temperatures, sky, alerts], { title, aggregate: true }));
  // `Intl` keeps a number and its unit together with spaces of other kinds.
  return text.replace(/[^\S\n]/g, ' ').split(/\n+/);
}

it('writes a report in English', () => {
  expect(report(en, FORECAST)).toEqual([
    'The forecast for September 8, 2026',
    'The temperature will reach 21.5°C. The day will be 3 degrees warmer than yesterday.',
    'Munich and Berlin will stay cloudy. It will rain in Switzerland and in Japan. A strong wind will blow from the west.',
    '* 1 storm warning',
    '* 2 flood warnings',
  ]);
});

it('writes it in French', () => {
  expect(report(fr, FORECAST)).toEqual([
    'La prévision pour le 8 septembre 2026',
    "La température atteindra 21,5 °C. La journée sera 3 degrés plus chaude qu'hier.",
    "Munich et Berlin resteront nuageux. Il pleuvra en Suisse et au Japon. Un vent fort soufflera de l'ouest.",
    "* 1 avis d'orage",
    '* 2 alertes de crue',
  ]);
});

it('writes it in German', () => {
  expect(report(de, FORECAST)).toEqual([
    'Die Vorhersage für den 8. September 2026',
    'Die Temperatur wird 21,5 °C erreichen. Der Tag wird 3 Grad wärmer sein als gestern.',
    'München und Berlin werden bewölkt bleiben. Es wird in der Schweiz und in Japan regnen. Ein starker Wind wird aus dem Westen wehen.',
    '* 1 Gewitterwarnung',
    '* 2 Hochwasserwarnungen',
  ]);
});

it('follows other data', () => {
  const calm = { ...FORECAST, high: -2, change: -1, windSpeed: 10, cloudy: ['Munich'], rainy: ['Japan'], warnings: {} };
  expect(report(en, calm).slice(1)).toEqual([
    'The temperature will reach -2°C. The day will be 1 degree colder than yesterday.',
    'Munich will stay cloudy. It will rain in Japan. A wind will blow from the west.',
  ]);
});
