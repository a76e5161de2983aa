import { isVerb, type Word, wordSet } from '@kelma/core/plugin';
import { nounOf } from '../lexicon/nouns.ts';
import { DIRECTED, SITUATING, TAKES_ACCUSATIVE } from '../lexicon/two-way-prepositions.ts';
import { wholeLemma } from '../lexicon/verbs.ts';

export const isTime = (noun: Word): boolean => noun.upos === 'NOUN' && nounOf(noun.lemma).class === 'time';

const ENTERING =
  /^(?:ein|hinein|zurück)(?!kauf|setz|richt|halt|führ|treff)|^(?:kommen|treten|münden|gelangen|wechseln|rücken|schieben|fließen|wandern|nehmen|locken|bewegen|verlegen|verlagern)$/;

const SURFACE =
  /(?:seite|gebiet|weg|markt|ebene|platz|insel|straße|strecke|gelände|grundlage|basis|boden|tisch|berg|feld|fläche|karte|bühne|dach|erde|welt|höhe|hof|gemarkung|konferenz|album|tag|stand|suche|kontinent|planet|see|meer|land|bild|rücken|liste|netz|linie)$/i;

/** After these, even a time is their object: *denkt an den Tag*, but *schreibt am Tag*. */
const REMEMBERING = wordSet('denken erinnern gewöhnen Erinnerung Gedanke');

const MANNERS = wordSet('Weise Art Fall Dauer');

const LEVEL_CHANGING = wordSet(
  'steigen ansteigen klettern wachsen anwachsen fallen sinken absinken schrumpfen steigern',
);

const isLevel = (noun: Word): boolean =>
  noun.upos === 'NUM' || (noun.find('nummod') !== undefined && !noun.find('det'));

/** A treebank has no `motion`, so the verb has to tell. */
function moves(verb: Word | undefined): boolean {
  if (!verb || !isVerb(verb)) return false;
  const lemma = wholeLemma(verb);
  return DIRECTED.has(lemma) || ENTERING.test(lemma);
}

/** *Wartet auf den Bus*, *spricht über das Buch*; but *sitzt auf dem Stuhl*. A phrase tree says itself what moves. */
export function twoWayCase(noun: Word, preposition: string): string {
  const governor = noun.head ? wholeLemma(noun.head) : '';
  if (preposition === 'über') return noun.head && !SITUATING.has(governor) ? 'Acc' : 'Dat';
  // Verschiebt es *auf den* Montag.
  if (preposition === 'auf' && !noun.source && noun.Class === 'time') return 'Acc';
  if (isTime(noun) && preposition !== 'auf' && !REMEMBERING.has(governor)) return 'Dat';
  if (TAKES_ACCUSATIVE.get(preposition)?.has(governor) || (preposition === 'auf' && MANNERS.has(noun.lemma)))
    return 'Acc';
  // *Hat Zugriff auf den Server*.
  const partner = noun.head?.find('obj') ?? noun.head?.find('xcomp');
  if (partner && TAKES_ACCUSATIVE.get(preposition)?.has(partner.lemma)) return 'Acc';
  // Steigt *auf 3 Meter*, fällt *unter 10 Grad*.
  if ((preposition === 'auf' || preposition === 'unter') && LEVEL_CHANGING.has(governor) && isLevel(noun)) return 'Acc';
  if (!noun.source || noun.Class === 'topic') return 'Dat';
  if (noun.lemma === 'Richtung') return 'Acc';
  // With *auf*, only a place has the dative.
  if (preposition === 'auf')
    return SITUATING.has(governor) || (SURFACE.test(noun.lemma) && !moves(noun.head)) ? 'Dat' : 'Acc';
  return (preposition === 'in' || preposition === 'an') && moves(noun.head) ? 'Acc' : 'Dat';
}
