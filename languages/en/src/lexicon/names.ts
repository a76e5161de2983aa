import { type Word, wordSet } from '@kelma/core/plugin';

// Model-labelled.
const WITH_ARTICLE = wordSet(`US USA U.S. UK U.K. EU UN UAE Netherlands Philippines Bahamas Maldives Seychelles Gambia
  Vatican Atlantic Pacific Mediterranean Caribbean Arctic Antarctic Sahara
  Thames Nile Rhine Danube Seine Middle_East White_House`);

/** *The Alps are*, though *the Netherlands is*. */
const PLURALS = wordSet('Alps Andes Himalayas Rockies Pyrenees Balkans Azores Highlands');

const DESCRIPTIVE =
  /^United (?:States|Kingdom|Nations|Arab)|^(?:Republic|Gulf|Isle) of | (?:Republic|Islands|Ocean|Sea)$|^(?:European|Soviet|African) Union$/;

/** *The Netherlands*, *the Czech Republic*. */
export function hasArticle(name: string): boolean {
  return WITH_ARTICLE.has(name) || PLURALS.has(name) || (DESCRIPTIVE.test(name) && !/^the /i.test(name));
}

export function describeName(name: Word): void {
  if (name.Gender === 'Masc' || name.Gender === 'Fem') name.Kind ??= 'person';
  if (PLURALS.has(name.lemma)) name.Number ??= 'Plur';
}
