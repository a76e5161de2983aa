// The lists are model-labelled.

import { type Word, wordClasses, wordSet } from '@kelma/core/plugin';

/** What a name stands for, and whether it has the article: *l-Italja*, *fil-Ġermanja*, *it-Tnejn*; but *Malta*, *Marzu*. */
const NAMES = {
  placeWithArticle: `
    Ewropa Amerka Amerika Afrika Asja Awstralja Mediterran Renju_Unit Stati_Uniti Unjoni_Ewropea Pajjiżi_Baxxi
    Italja Ġermanja Ingilterra Awstrija Russja Greċja Turkija Polonja Olanda Irlanda Skozja Svezja Żvezja Svizzera Żvizzera
    Isvizzera Norveġja Danimarka Finlandja Belġju Portugall Ukrajna Ungerija Rumanija Bulgarija Kroazja Lussemburgu Estonja
    Latvja Litwanja Slovakkja Slovenja Ċekja Repubblika_Ċeka Serbja Albanija Bosnja Montenegro Maċedonja Moldova Belarussja
    Iżlanda Ġeorġja Armenja Vatikan Ċina Indja Ġappun Korea Pakistan Afganistan Bangladexx Tajlandja Vjetnam Indoneżja
    Filippini Sirja Iran Iraq Libanu Ġordan Palestina Arabja_Sawdija Qatar Libja Tuneżija Eġittu Marokk Alġerija Niġerja
    Kenja Etjopja Eritrea Somalja Sudan Kanada Brażil Messiku Arġentina Ċili Kolombja Perù Venezwela Urugwaj
    Mosta Mdina Imdina Rabat Marsa Gżira Ħamrun Naxxar Mellieħa Żejtun Żurrieq Siġġiewi Furjana Birgu Isla Msida Imsida
    Fgura Qrendi Nadur Xagħra Belt Mtarfa Imtarfa Mqabba Imqabba Mġarr Imġarr Gudja Kalkara Swieqi Xgħajra Iklin Pietà
    Xewkija Għarb Għasri Qala Munxar Xlendi`,
  place: `
    Malta Għawdex Kemmuna Franza Spanja Sqallija Sardinja Ċipru Iżrael Kuba Singapor Monaco Andorra San_Marino Wales
    Valletta Birkirkara Bormla Marsaskala Marsaxlokk Sliema Tas-Sliema Birżebbuġa Buġibba Paceville Pembroke Marsalforn
    Għajnsielem Qormi Żebbuġ Żabbar Attard Balzan Lija Tarxien Dingli Għaxaq Kirkop Safi Raħal_Ġdid San_Ġiljan San_Ġwann
    San_Pawl_il-Baħar Santa_Venera Santa_Luċija`,
  // Feminine, as *belt* is.
  city: `
    Londra Ruma Pariġi Brussell Berlin Madrid Milan Napli Turin Venezja Firenze Katanja Palermo Barċellona Lisbona Vjenna
    Praga Varsavja Budapest Ateni Amsterdam Dublin Strasburgu Ġinevra Moska Kiev Istanbul Tripli Tuneż Dubaj Tokjo
    New_York Washington Toronto Sydney Melbourne Manchester`,
  thingWithArticle: 'Tnejn Tlieta Erbgħa Ħamis Ġimgħa Sibt Ħadd Milied Għid Karnival Randan',
  thing: 'Jannar Frar Marzu April Mejju Ġunju Lulju Awwissu Settembru Ottubru Novembru Diċembru',
};

const PLURAL_NAMES = wordSet('Stati_Uniti Pajjiżi_Baxxi Filippini');

/** Read on the first name that is met. */
let classes: ReadonlyMap<string, keyof typeof NAMES> | undefined;

function classOfName(lemma: string): keyof typeof NAMES | undefined {
  classes ??= wordClasses(NAMES);
  return classes.get(lemma) ?? (/^(?:Ħa[lżzd][ -]|Ta' )/.test(lemma) ? 'place' : undefined);
}

export function nameHasArticle(lemma: string): boolean {
  return classOfName(lemma)?.endsWith('WithArticle') === true;
}

/** First names of women that don't end in *-a*, and of men that do. */
const NAMES_AGAINST_THEIR_ENDING = wordSet(`
  Mary Ann Anne Marie Carmen Doris Rose Ruth Miriam Mirjam Claire Jane Grace Sarah Rachel Michelle Nicole Alice Elizabeth
  Helen Karen Sharon Alison Yvonne Simone Denise Josephine Catherine Katrin Liz Emily Sophie Julie Lucy Kate Hannah
  Luca Luqa Kanada Andrea Nikola Joshua Mattia Elija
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
  const listed = classOfName(lemma);
  if (listed) name.Kind ??= listed.startsWith('thing') ? 'thing' : 'place';
  if (PLURAL_NAMES.has(lemma)) name.Number ??= 'Plur';
  if (name.Gender !== undefined && name.Gender !== 'Neut') return;
  const [first = ''] = lemma.split(' ', 1);
  const isFeminine = listed === 'city' || /a$|joni$/.test(first) !== NAMES_AGAINST_THEIR_ENDING.has(first);
  name.Gender = isFeminine ? 'Fem' : 'Masc';
}
