// The lists are model-labelled.

import { type Word, wordSet } from '@kelma/core/plugin';

/** Places whose name has the article: *l-Italja*, *fil-Ġermanja*; but *Malta*, *Franza*. */
export const PLACES_WITH_ARTICLE: ReadonlySet<string> = wordSet(`
  Italja Ġermanja Ingilterra Ewropa Amerka Amerika Afrika Asja Awstralja Awstrija Russja Ċina Indja Libja Tuneżija Eġittu
  Greċja Turkija Polonja Olanda Irlanda Skozja Svezja Żvezja Svizzera Żvizzera Isvizzera Norveġja Danimarka Finlandja Belġju
  Portugall Ġappun Kanada Brażil Messiku Arġentina Ukrajna Ungerija Rumanija Bulgarija Kroazja Sirja Iran Iraq Marokk
  Alġerija Mediterran Lussemburgu Renju_Unit Stati_Uniti Unjoni_Ewropea Mosta Mdina Imdina Rabat Marsa Gżira Ħamrun Naxxar
  Mellieħa Żejtun Żurrieq Siġġiewi Furjana Birgu Isla Msida Imsida Fgura Qrendi Nadur Xagħra Belt
`);

/** Places whose name has none. */
const PLACES = wordSet(`
  Malta Għawdex Kemmuna Franza Spanja Sqallija Ċipru Iżrael Londra Ruma Pariġi Brussell Berlin Madrid Valletta Birkirkara
  Bormla Marsaskala Marsaxlokk
`);

/** First names of women that don't end in *-a*, and of men that do. */
const NAMES_AGAINST_THEIR_ENDING = wordSet(`
  Mary Ann Anne Marie Carmen Doris Rose Ruth Miriam Mirjam Claire Jane Grace Sarah Rachel Michelle Nicole Alice Elizabeth
  Helen Karen Sharon Alison Yvonne Simone Denise Josephine Catherine Katrin Liz Emily Sophie Julie Lucy Kate Hannah
  Luca Luqa Andrea Nikola Joshua Mattia Elija
`);

/** A phrase tree's *l-Italja* or *Il-Belt* is a noun and its article, which a preposition may join. */
export function takeArticleOff(noun: Word): void {
  const { lemma } = noun;
  // The *T* of *T-shirt* is a letter.
  const article = lemma[1] === '-' || lemma[2] === '-' ? /^(?:l|i[lċdnrstxzż])-(?=.)/i.exec(lemma)?.[0] : undefined;
  if (!article || !noun.request) return;
  noun.lemma = lemma.slice(article.length);
  noun.Definite = 'Def';
}

// *Marija* is feminine, and *Malta* a place.
export function describeName(name: Word): void {
  if (name.form !== '') return;
  takeArticleOff(name);
  const { lemma } = name;
  if (PLACES.has(lemma) || PLACES_WITH_ARTICLE.has(lemma)) name.Kind ??= 'place';
  if (lemma === 'Stati Uniti') name.Number ??= 'Plur';
  if (name.Gender !== undefined && name.Gender !== 'Neut') return;
  const [first = ''] = lemma.split(' ', 1);
  name.Gender = /a$|joni$/.test(first) !== NAMES_AGAINST_THEIR_ENDING.has(first) ? 'Fem' : 'Masc';
}
