import { isVerb, type Word, wordSet } from '@kelma/core/plugin';
import { nounOf } from '../lexicon/nouns.ts';
import { governedCase } from '../lexicon/prepositions.ts';
import { ADJECTIVE_CASES, COPULAS, DIRECTED, OBJECT_CASES, SITUATING, TAKES_ACCUSATIVE } from '../lexicon/valency.ts';

/** The preposition that gives a noun its case: the *zu* of *bis zu*. */
export function prepositionOf(noun: Word): Word | undefined {
  let found: Word | undefined;
  for (const word of noun.dependents) {
    if (word.base !== 'case') continue;
    if (!found || !noun.source || found.lemma === 'bis' || governedCase(found.lemma) === undefined) found = word;
    else if (governedCase(found.lemma) === 'none') found = word;
  }
  return found;
}

/** A verb with the particle that a treebank has split off. */
export function wholeLemma(verb: Word): string {
  const particle = verb.source && verb.find('compound:prt')?.lemma;
  return particle && !verb.lemma.startsWith(particle) ? particle + verb.lemma : verb.lemma;
}

const isTime = (noun: Word): boolean => noun.upos === 'NOUN' && nounOf(noun.lemma).class === 'time';

/** A treebank has no `motion`, so the verb has to tell. */
function moves(verb: Word | undefined): boolean {
  if (!verb || !isVerb(verb)) return false;
  const lemma = wholeLemma(verb);
  return DIRECTED.has(lemma) || ENTERING.test(lemma);
}

const ENTERING =
  /^(?:ein|hinein|zurück)(?!kauf|setz|richt|halt|führ|treff)|^(?:kommen|treten|münden|gelangen|wechseln|rücken|schieben|fließen|wandern|nehmen|locken|bewegen|verlegen|verlagern)$/;

const SURFACE =
  /(?:seite|gebiet|weg|markt|ebene|platz|insel|straße|strecke|gelände|grundlage|basis|boden|tisch|berg|feld|fläche|karte|bühne|dach|erde|welt|höhe|hof|gemarkung|konferenz|album|tag|stand|suche|kontinent|planet|see|meer|land|bild|rücken|liste|netz|linie)$/i;

/** After these, even a time is their object: *denkt an den Tag*, but *schreibt am Tag*. */
const REMEMBERING = wordSet('denken erinnern gewöhnen Erinnerung Gedanke');

const MANNERS = wordSet('Weise Art Fall Dauer');

/** *Wartet auf den Bus*, *spricht über das Buch*; but *sitzt auf dem Stuhl*. A phrase tree says itself what moves. */
function twoWayCase(noun: Word, preposition: string): string {
  const governor = noun.head ? wholeLemma(noun.head) : '';
  if (preposition === 'über') return noun.head && !SITUATING.has(governor) ? 'Acc' : 'Dat';
  if (isTime(noun) && preposition !== 'auf' && !REMEMBERING.has(governor)) return 'Dat';
  if (TAKES_ACCUSATIVE.get(preposition)?.has(governor) || (preposition === 'auf' && MANNERS.has(noun.lemma)))
    return 'Acc';
  // *Hat Zugriff auf den Server*.
  const partner = noun.head?.find('obj') ?? noun.head?.find('xcomp');
  if (partner && TAKES_ACCUSATIVE.get(preposition)?.has(partner.lemma)) return 'Acc';
  if (!noun.source || noun.Class === 'topic') return 'Dat';
  if (noun.lemma === 'Richtung') return 'Acc';
  // With *auf*, only a place has the dative.
  if (preposition === 'auf')
    return SITUATING.has(governor) || (SURFACE.test(noun.lemma) && !moves(noun.head)) ? 'Dat' : 'Acc';
  return (preposition === 'in' || preposition === 'an') && moves(noun.head) ? 'Acc' : 'Dat';
}

function caseAfter(preposition: Word, noun: Word): string | undefined {
  const governed = governedCase(preposition.lemma) ?? 'Dat';
  if (governed === 'two-way') return twoWayCase(noun, preposition.lemma.slice(preposition.lemma.lastIndexOf(' ') + 1));
  if (governed !== 'none') return governed;
  // *Bezeichnet ihn als einen Freund*, but *arbeitet als Lehrer*.
  const describesObject =
    preposition.lemma === 'als' && noun.rel !== 'obl:cmp' && noun.head?.find('obj')?.Reflex !== 'Yes';
  return describesObject && noun.head?.find('obj') ? 'Acc' : 'Nom';
}

/** *Er ist ein Narr*, *sie nennt ihn einen Narren*. */
function predicateCase(verb: Word): string {
  return verb.Voice === 'Pass' || COPULAS.has(verb.lemma) || !verb.find('obj') ? 'Nom' : 'Acc';
}

/** One treebank makes what there is the subject of *es gibt*. */
export function isThereIs(verb: Word): boolean {
  return verb.lemma === 'geben' && verb.source !== undefined && verb.find('expl')?.lemma === 'es';
}

/** The case that a noun or pronoun has from its preposition or its role. Nothing, where it shares its head's. */
export function caseOf(noun: Word): string | undefined {
  const { head } = noun;
  const preposition = prepositionOf(noun);
  if (preposition) return caseAfter(preposition, noun);
  if (!head || noun.Clause !== undefined) return 'Nom';
  switch (noun.base) {
    case 'obj':
      return noun.source ? (OBJECT_CASES.get(wholeLemma(head)) ?? 'Acc') : 'Acc';
    case 'iobj':
      return 'Dat';
    case 'obl':
      if (noun.rel === 'obl:arg') return OBJECT_CASES.get(head.lemma) ?? 'Dat';
      if (isTime(noun) || noun.rel === 'obl:tmod' || noun.find('nummod')) return 'Acc';
      return isVerb(head) ? (noun.source ? 'Dat' : 'Acc') : (ADJECTIVE_CASES.get(head.lemma) ?? 'Acc');
    case 'amod':
      return undefined;
    case 'nmod':
    case 'det':
      return noun.source && noun.upos === 'NOUN' && !noun.find('det') && !noun.find('amod') ? undefined : 'Gen';
    case 'xcomp':
      return predicateCase(head);
    case 'expl':
      return noun.Reflex === 'Yes' ? 'Acc' : 'Nom';
    case 'nsubj':
      return isThereIs(head) && noun.lemma !== 'es' ? 'Acc' : 'Nom';
    case 'conj':
    case 'appos':
    case 'flat':
    case 'compound':
      return undefined;
    default:
      return 'Nom';
  }
}
