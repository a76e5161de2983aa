import { isVerb, type NounRequest, Word, wordSet } from '@kelma/core/plugin';
import { hasModifier, isNegated, makePossessive, prepositionOf, standsBefore } from '@kelma/romance';
import { PRONOUNS } from '../lexicon/pronouns.ts';
import { startsWithVowel } from '../orthography/sounds.ts';

const isIndefinite = ({ base, Definite }: Word): boolean => base === 'det' && Definite === 'Ind';

/** Leaves a noun with one indefinite article of this lemma, or with none. */
function setArticle(noun: Word, lemma: string | undefined): void {
  const [article, ...rest] = noun.dependents.filter(isIndefinite);
  for (const word of rest) word.detach();
  if (lemma === undefined) article?.detach();
  else if (article) article.lemma = lemma;
}

/** Ce livre-*là*. A complement or a relative clause says which one is meant, and leaves no room for it. */
function pointAway(noun: Word): void {
  const hasComplement = noun.find('nmod') || noun.find('acl') || noun.all('amod').some((word) => word.find('obl'));
  if (!hasComplement) noun.add('là', 'ADV', 'advmod').place = 'after';
}

// *Des* maisons, *de* belles maisons; *de l'*eau for some water; ce livre-*là*; *tous les* 3 jours.
export function adjustDeterminer(noun: Word, { det, quantity }: NounRequest): void {
  if (det === undefined || det === 'definite') return;
  const determiner = noun.find('det');
  if (det === 'that') pointAway(noun);
  else if (det === 'every' && quantity !== undefined && determiner) {
    determiner.lemma = 'tout';
    noun.add('le', 'DET', 'det').assign({ PronType: 'Art', Definite: 'Def' });
  } else if (det === 'some' && noun.Number === 'Sing' && quantity === undefined && determiner) {
    const isOne = noun.Kind === 'person';
    determiner.assign({ PronType: 'Art', Definite: 'Ind' }).lemma = isOne ? 'un' : 'de';
    if (!isOne) noun.add('le', 'DET', 'det').assign({ PronType: 'Art', Definite: 'Ind' });
  } else if ((det === 'indefinite' || det === 'partitive') && noun.Number === 'Plur') {
    const hasAdjectiveFirst = noun.all('amod').some((word) => standsBefore(word) && word.lemma !== 'jeune');
    setArticle(noun, hasAdjectiveFirst ? 'de' : 'un');
  }
}

export const QUANTIFIERS: ReadonlySet<string> = wordSet('assez autant beaucoup moins peu plus tant tellement trop');

// Beaucoup *de* livres, trop *d'*eau.
export function linkQuantifier(noun: Word): void {
  const specifier = noun.find('det');
  if (!specifier || specifier.PronType || !(QUANTIFIERS.has(specifier.lemma) || specifier.lemma === 'un peu')) return;
  setArticle(noun, undefined);
  specifier.PronType = 'Ind';
  noun.setDependents(noun.dependents.flatMap((word) => (word === specifier ? [word, linkOf(noun)] : word)));
}

function linkOf({ markup }: Word): Word {
  const link = new Word('de', 'DET', 'det').assign({ PronType: 'Ind' });
  link.markup = markup;
  return link;
}

// *Un de mes* amis.
export function oneOfMine(noun: Word, { det, quantity }: NounRequest): void {
  if (det !== 'indefinite' || noun.Number !== 'Sing' || quantity !== undefined || noun.Class === 'mass') return;
  const possessor = noun.all('nmod').find(({ Class }) => Class === 'possessor');
  if (!possessor) return;
  const several = noun.add(noun.lemma, 'NOUN', 'nmod').assign({ Gender: noun.Gender, Number: 'Plur' });
  several.add('de', 'ADP', 'case');
  makePossessive(several.attach(possessor), PRONOUNS);
  for (const word of noun.dependents)
    if (word.base === 'amod' || (word.base === 'nmod' && word !== several)) several.attach(word);
  setArticle(noun, undefined);
  noun.lemma = 'un';
  noun.upos = 'PRON';
}

/** Surnames, which keep their *Le*: un plan de *Le Corbusier*. */
const SURNAMES = wordSet('Corbusier Pen Clézio Nôtre Brun Goff Drian Maire Carré');

// *Au* Havre, *des* Lilas: the article of a name contracts like any other.
export function splitArticleOfName(name: Word): void {
  if (name.upos !== 'PROPN' || !name.lemma.startsWith('L')) return;
  const [, article, rest = ''] = /^(Les? |La |L['’])(.+)$/.exec(name.lemma) ?? [];
  if (!article || name.Kind === 'person' || SURNAMES.has(rest)) return;
  for (const word of name.all('det')) if (word.Definite === 'Def') word.detach();
  if (article === 'La ') name.Gender = 'Fem';
  if (article === 'Les ') name.Number = 'Plur';
  if (name.find('det') || name.find('amod') || !article.startsWith('Le')) return;
  name.lemma = rest;
  name.set('HAspire', 'Yes');
  name.add('le', 'DET', 'det').assign({ PronType: 'Art', Definite: 'Def' }).form = article.trim();
}

const OF_PLACE = wordSet('à en dans');

// *En* France, *en* Iran, *au* Canada, *aux* États-Unis, *à* Paris; *de* France, *du* Canada.
export function prepositionOfPlace(name: Word): void {
  if (name.upos !== 'PROPN' || name.Kind !== 'place') return;
  const preposition = prepositionOf(name);
  if (!preposition) return;
  const article = name.find('det');
  const isOrigin = preposition.lemma === 'de';
  if (!isOrigin && !OF_PLACE.has(preposition.lemma)) return;
  if (article && (article.Definite !== 'Def' || hasModifier(name))) {
    if (preposition.lemma === 'en') preposition.lemma = 'dans';
    return;
  }
  const isCountry = article !== undefined && article.form === '';
  const takesEn =
    name.Number === 'Sing' &&
    (isCountry ? name.Gender === 'Fem' || startsWithVowel(name, name.lemma) : EN_WITHOUT_ARTICLE.has(name.lemma));
  if (takesEn) article?.detach();
  if (isOrigin) return;
  if (takesEn) preposition.lemma = 'en';
  else if (
    preposition.lemma === 'en'
      ? article || name.Class
      : article && name.Class === 'with article' && name.Gender === 'Masc'
  )
    preposition.lemma = 'à';
}

const EN_WITHOUT_ARTICLE = wordSet('Israël Haïti');

/** The objects that a negation reaches: the verb's own, and those of its infinitives. */
function negateObjects(verb: Word): void {
  for (const object of verb.all('obj')) {
    const conjuncts = [object, ...object.all('conj')];
    const isNeither = object.find('cc')?.Polarity === 'Neg';
    if (object.Class !== 'wh') for (const noun of conjuncts) setArticle(noun, isNeither ? undefined : 'de');
  }
  for (const infinitive of verb.all('xcomp'))
    if (isVerb(infinitive) && !infinitive.find('mark')) negateObjects(infinitive);
}

// Je ne mange pas *de* pomme; sans manger *de* pain; ni pomme ni poire.
export function deUnderNegation(verb: Word): void {
  if ((isNegated(verb) || verb.find('mark')?.Polarity === 'Neg') && verb.lemma !== 'être') negateObjects(verb);
}
