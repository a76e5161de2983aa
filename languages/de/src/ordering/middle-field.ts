import { commaSide, FIRST, type Layout, type Pattern, type Word } from '@kelma/core/plugin';
import { UNDER_NEGATION } from '../lexicon/adverbs.ts';
import { DEFINITE } from '../lexicon/determiners.ts';
import { governs } from '../lexicon/entry.ts';
import { prepositionIn } from '../lexicon/prepositions.ts';
import {
  ANNOUNCING,
  COHERENT,
  DIRECTION,
  EARLY,
  IDIOM,
  INSIDE,
  INTERRUPTED,
  LATE,
  LEADS,
  NEWS,
  SPAN,
  SPECIFIC,
} from '../marks.ts';
import { isNegative } from '../syntax/negation.ts';
import { isYear } from '../syntax/normalise/relations.ts';
import { fixedPair } from './pairs.ts';

export const MODIFIERS = ['obl', 'advmod', 'advcl'] as const;

const object = ['obj', 'iobj', 'obl', 'expl'] as const;
const bare: Pattern = { lacks: { rel: 'case' } };
const negativeObject: Pattern = { rel: 'obj', where: isNegative };
const pronoun: Pattern = { upos: 'PRON', PronType: 'Prs', lacks: { rel: ['case', 'conj'] } };

/** What is known comes early: *das Buch*, *mein Buch*, *Anna*. */
export function isDefinite(noun: Word): boolean {
  if (noun.upos === 'PROPN' || (noun.canned && !noun.numeral) || noun.PronType === 'Prs') return true;
  if (noun.upos !== 'NOUN' && (DEFINITE.has(noun.lemma) || noun.PronType === 'Dem')) return true;
  for (const word of noun.dependents) {
    if (word.base === 'det' ? word.Poss === 'Yes' || DEFINITE.has(word.lemma) : word.rel === 'nmod:poss') return true;
  }
  return false;
}

/** In a treebank, which counts each phrase's words, a long one comes late. */
const isLong = (phrase: Word | undefined): boolean => phrase !== undefined && phrase.size > 3;

/** Hat die Kosten des Umbaus *stark* gesenkt. */
const hasManner = (verb: Word | undefined): boolean =>
  verb?.all('advmod').some(({ upos, Class }) => upos === 'ADJ' && Class === undefined) === true;

/** *Dass Anna ihn sieht*; and *dass die Frau sie sieht*, where *sie* would be taken for the subject. */
function leadsPronouns(subject: Word): boolean {
  if (subject.head?.find('expl')) return false;
  if (subject.source && subject.upos !== 'PRON' && subject.head?.find('obj')?.lemma === 'sich') return false;
  // Only UD input has its words counted, and there a short noun phrase leads too.
  if (subject.upos === 'PROPN' || subject.upos === 'PRON' || subject.size > 1)
    return subject.size < 3 && isDefinite(subject);
  const showsCase = subject.Gender === 'Masc' && subject.Number !== 'Plur';
  return !showsCase && subject.head?.find('obj')?.lemma === 'sie';
}

/** *Am Montag*, *um 8 Uhr*, *1997*, *seit dem Unfall*, *nach der Schule*; not *denkt an den Tag* or *fragt nach dem Weg*. */
export function isTimePhrase(phrase: Word): boolean {
  const preposition = phrase.find('case')?.lemma;
  if (phrase.is(DIRECTION) || preposition === 'aus') return false;
  if (phrase.Class === 'time') {
    const isTopic = preposition === 'über' && governs(phrase.head, preposition);
    return !isTopic && !(phrase.Case === 'Acc' && (preposition === 'an' || preposition === 'auf'));
  }
  if (preposition === 'nach') return phrase.find('det') !== undefined && !governs(phrase.head, 'nach');
  if (preposition === 'seit' || preposition === 'während' || preposition === 'ab') return true;
  return phrase.upos === 'NUM' ? isYear(phrase) : phrase.lemma === 'Uhr';
}

/** Von 1990 *bis 1995*; morgen *um 8 Uhr*; and where the input gives no order, im Winter *oft*. */
export function rankOfTime(phrase: Word): number {
  if (phrase.source && UNDER_NEGATION.has(phrase.lemma)) return 2;
  return Number(/^(?:bis|um)\b/.test(phrase.find('case')?.lemma ?? ''));
}

/** The agent, then company, means and place, then direction and the preposition that the verb asks for. */
function rankOfPrepositional(phrase: Word): number {
  const preposition = phrase.find('case')?.lemma ?? '';
  if (preposition === 'bis' || preposition === 'als') return 2;
  if (phrase.rel === 'obl:arg' || phrase.Class === 'direction' || phrase.is(DIRECTION)) return 3;
  if (/^(?:zu|nach|aus)$/.test(preposition) || (phrase.Case === 'Acc' && /^(?:in|auf|an|über)$/.test(preposition)))
    return 2;
  return phrase.rel === 'obl:agent' ? 0 : 1;
}

/** Between the two halves of the verb bracket: … hat *er es ihm gestern leider nicht gern in Berlin* gegeben. */
export const middleField: Layout['slots'] = {
  subjectPronoun: [
    { rel: ['nsubj', 'expl'], upos: 'PRON', lemma: ['ich', 'du', 'er', 'sie', 'es', 'wir', 'ihr', 'Sie', 'man'] },
    { rel: 'nsubj', where: leadsPronouns },
  ],
  // Gibt *es ihm*; but gibt *dem Kind das Buch*.
  accusativePronoun: {
    holds: [
      { rel: object, ...pronoun, Case: 'Acc' },
      { rel: ['obj', 'xcomp'], ...pronoun, lemma: ['es', 'sich'], Case: [null, 'Nom'] },
      { rel: 'xcomp', upos: 'PRON', lemma: 'es' },
    ],
    sort: ({ lemma }) => (lemma === 'es' ? 0 : 1),
  },
  dativePronoun: [
    { rel: object, ...pronoun, Case: 'Dat' },
    { rel: object, upos: ['PRON', 'DET'], lemma: ['man', 'ein'], Case: 'Dat', lacks: {} },
  ],
  // Weil *den Vertrag* niemand unterschreibt.
  earlyObject: { holds: { rel: object, is: FIRST, not: pronoun }, priority: 5 },
  subject: { rel: ['nsubj', 'expl'] },
  // What was to be first, where the first position is taken or there is none.
  early: { holds: { rel: [...MODIFIERS, 'cc'], is: EARLY, not: { is: FIRST } }, priority: 5 },
  // Lässt *den Mann* das Buch lesen; fragt *den Mann* etwas.
  accusativePerson: [
    { rel: 'iobj', Case: 'Acc' },
    {
      rel: 'obj',
      lifted: false,
      upos: ['NOUN', 'PROPN'],
      where: ({ head }) => head?.find('xcomp')?.is(COHERENT) === true,
    },
  ],
  dative: { rel: object, ...bare, Case: 'Dat', where: (noun) => !isLong(noun) || noun.head?.find('obj') !== undefined },
  linking: { rel: 'advmod', Class: 'linking' },
  // Nehmen Sie *doch* *bitte* *auch* den Schirm.
  modalParticles: { rel: 'advmod', lemma: ['aber', 'ja', 'doch', 'halt', 'denn'], place: null },
  particles: { rel: 'advmod', lemma: ['jedoch', 'dann', 'also', 'nun', 'allerdings', 'leider', 'bitte'], place: null },
  focusParticles: { rel: 'advmod', lemma: ['auch', 'sogar', 'ebenfalls'], place: null },
  // Dazu gehören *unter anderem* Steine.
  focusingPhrase: { holds: { rel: 'obl', is: LEADS }, priority: 1 },
  definiteObject: [
    { rel: 'obj', where: (noun) => noun.is(SPECIFIC) || (isDefinite(noun) && (!isLong(noun) || hasManner(noun.head))) },
  ],
  // *Von 1990 bis 1995*.
  span: { holds: { rel: 'obl', is: SPAN }, sort: rankOfTime, priority: 3 },
  time: {
    holds: [
      { rel: 'advmod', Class: 'time' },
      { rel: 'obl', where: isTimePhrase },
      { rel: ['obl:tmod', 'obl:unmarked'] },
    ],
    sort: rankOfTime,
  },
  cause: { rel: 'obl', has: { rel: 'case', lemma: ['wegen', 'trotz', 'aufgrund', 'infolge', 'laut', 'dank'] } },
  // Kommt *leider* nicht, *auf jeden Fall* nicht.
  comment: [
    { rel: 'advmod', Class: 'sentence' },
    { rel: 'obl', Class: 'circumstance' },
  ],
  // Es gibt *hier* einen Fehler.
  setting: { rel: 'advmod', Class: 'place', head: { has: { rel: 'obj' } } },
  // *Noch* nicht, *gar* nicht.
  phase: {
    rel: 'advmod',
    lemma: ['noch', 'schon', 'bereits', 'gar', 'überhaupt'],
    place: null,
    Class: ['time', 'sentence'],
  },
  newSubject: { holds: { rel: 'nsubj', is: NEWS }, priority: 1 },
  fixedPair,
  negation: { rel: 'advmod', Class: 'negative' },
  anyMore: { rel: 'advmod', lemma: 'mehr', head: { lacks: negativeObject } },
  // Liest *gern* Bücher; läuft nicht *3 Kilometer*.
  manner: [
    { rel: 'advmod' },
    { rel: 'advcl', upos: 'ADJ', Clause: null },
    { rel: 'advcl', is: INSIDE },
    { rel: 'obl:unmarked', Class: ['measure', 'container'] },
    { rel: 'obl:unmarked', lemma: 'Mal', has: { rel: 'det', lemma: 'ein' } },
  ],
  // In Berlin *ein großes neues Haus* kaufen.
  adjunct: {
    rel: 'obl',
    has: { rel: 'case', lemma: ['in', 'bei', 'mit', 'durch', 'nach'] },
    Case: 'Dat',
    Class: null,
    where: ({ head }) => isLong(head?.find('obj')),
  },
  indefiniteObject: { rel: ['obj', 'iobj'] },
  // Hat keine Zeit *mehr*.
  noMore: { rel: 'advmod', lemma: 'mehr', head: { has: negativeObject } },
  place: { rel: 'advmod', Class: 'place' },
  prepositional: {
    holds: [
      { rel: 'obl' },
      { rel: 'advmod', Class: 'direction' },
      { rel: 'advmod', is: DIRECTION },
      { rel: 'advmod', Class: null, lacks: { rel: 'advmod' }, where: (adverb) => !!prepositionIn(adverb) },
    ],
    sort: rankOfPrepositional,
  },
  lateObject: { holds: { rel: ['nsubj', 'obj', 'iobj', 'obl'], is: LATE }, priority: 5 },
  // Bittet uns *darum*, zu warten.
  announcing: { holds: { rel: 'advmod', is: ANNOUNCING }, priority: 5 },
  // Hat *dem Chef, einem Laien,* *den Plan* erklärt.
  interrupted: {
    holds: { rel: ['nsubj', 'obj', 'iobj', 'obl'], is: INTERRUPTED },
    sort: (phrase) => Number(commaSide(phrase) === 'before'),
    priority: 6,
  },
  predicate: { holds: { rel: 'xcomp', Clause: null }, sort: ({ rel }) => Number(rel !== 'xcomp:mark') },
  // *Zur Verfügung* stellen, *Rad* fahren.
  partOfVerb: { holds: [{ rel: 'compound:lvc' }, { rel: ['obj', 'obl', 'advmod'], is: IDIOM }], priority: 5 },
};
