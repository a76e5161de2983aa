import { addPreposition, type ClauseRequest, type NounRequest, type Word, wordSet } from '@kelma/core/plugin';
import { isNegated } from '@kelma/romance';

const CALENDAR = wordSet(
  'an année automne été hiver mois printemps semaine week-end lundi mardi mercredi jeudi vendredi samedi dimanche',
);
const INDEFINITE = wordSet("quelque_chose quelqu'un rien");

// La semaine *prochaine*, but la *dernière* semaine de mars; quelque chose *de* beau.
export function placeAdjectives(noun: Word, { det = 'definite', quantity }: NounRequest): void {
  for (const adjective of noun.all('amod')) {
    if (noun.upos === 'PRON' && INDEFINITE.has(noun.lemma)) {
      noun.Gender = 'Masc';
      addPreposition(adjective, 'de');
    } else if ((adjective.lemma === 'prochain' || adjective.lemma === 'dernier') && CALENDAR.has(noun.lemma)) {
      const isFromNow = det === 'definite' && quantity === undefined && noun.Number === 'Sing';
      if (isFromNow && !noun.find('nmod') && !noun.find('acl') && !noun.find('det:poss')) adjective.place ??= 'after';
    }
  }
}

// *Peut-être qu'*il viendra.
export function queAfterAdverb(verb: Word, { use, mood, question }: ClauseRequest): void {
  const adverb = verb.find('advmod');
  if (adverb?.place !== 'front' || (adverb.lemma !== 'peut-être' && adverb.lemma !== 'sans doute')) return;
  if (use !== 'main' || mood || question) return;
  adverb.find('punct')?.detach();
  verb.add('que', 'SCONJ', 'mark').Class = 'asking';
}

// Des messages *non* lus, *jamais* lus.
export function negateParticiple(verb: Word): void {
  if (verb.VerbForm !== 'Part' || verb.find('aux') || !isNegated(verb)) return;
  for (const adverb of verb.all('advmod')) {
    if (adverb.Class === 'negator') adverb.detach();
    else if (adverb.lemma === 'pas') adverb.lemma = 'non';
  }
}
