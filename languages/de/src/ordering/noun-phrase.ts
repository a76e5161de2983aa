import { CLOSING, HEAD, type Layout, OPENING, type Pattern, type Word } from '@kelma/core/plugin';
import { APPROXIMATING, BEFORE_A_PRONOUN } from '../lexicon/adverbs.ts';
import { POSTPOSITIONS } from '../lexicon/prepositions.ts';
import { CLOSE_CONJUNCT, DISTANCE, LABEL, LEADS, NOMINALISED, SPAN } from '../marks.ts';
import { tellsTime } from '../syntax/normalise/relations.ts';
import { compareAdjectives } from './adjectives.ts';
import { inNounPhrase } from './firm-orders.ts';
import { rankOfTime } from './middle-field.ts';
import { fixedPair } from './pairs.ts';

/** *Alle* diese, die *beiden*. */
function rankOfDeterminer({ lemma, base }: Word): number {
  if (base === 'advmod') return -1;
  if (lemma === 'alle' || lemma === 'all' || lemma === 'solch') return 0;
  return /^(?:beide|(?:aller)?meist(?:er)?|anderer|viel|wenig|selbe|solcher)$/.test(lemma) ? 2 : 1;
}

export const preposition: Pattern = { rel: 'case' };

/** *Alle meine ersten drei großen* Fehlermeldungen. */
export const beforeNoun: Layout['slots'] = {
  // Seit *Ende* letzten Jahres, as a treebank has it.
  partOfTime: {
    rel: ['compound', 'nummod'],
    lemma: ['Anfang', 'Mitte', 'Ende'],
    is: null,
    where: ({ head }) => tellsTime(head as Word),
  },
  determiner: {
    holds: [
      { rel: 'det' },
      { rel: 'nmod:poss' },
      // Mit *so* einem Plan, für *fast* alle.
      { rel: 'advmod', lemma: 'so', lacks: {}, head: { Clause: null, has: { rel: 'det', lemma: 'ein' } } },
      { rel: 'advmod', lemma: BEFORE_A_PRONOUN, head: { upos: ['DET', 'PRON'], Clause: null } },
    ],
    priority: 2,
    sort: rankOfDeterminer,
    firm: true,
  },
  // Im *„Sabrina“*.
  openingQuote: {
    rel: 'punct',
    place: 'before',
    lemma: ['„', '"', '``'],
    head: { Clause: null, has: { rel: ['case', 'det'] } },
  },
  // Seit *etwa* 1710.
  approximation: { rel: 'advmod', upos: 'ADV', lemma: [...APPROXIMATING], head: { upos: 'NUM', has: { rel: 'case' } } },
  ordinal: { rel: 'amod', Class: ['ordinal', 'determining'] },
  quantity: { rel: 'nummod' },
  // In *ganz* Europa; der *fachlich* zuständige Minister.
  undeclined: { rel: 'advmod:attr' },
  adjectives: { holds: { rel: 'amod' }, compare: compareAdjectives },
  firstPart: { rel: 'compound' },
};

/** Das Haus *des Lehrers am See*. */
export const afterNoun: Layout['slots'] = {
  restOfName: [
    { rel: ['flat', 'fixed', 'goeswith'] },
    // Am 31*.* Oktober.
    {
      rel: 'punct',
      lemma: '.',
      head: { upos: ['NOUN', 'NUM', 'ADJ'], not: { rel: 'root' }, where: ({ lemma }) => /^\d\d?$/.test(lemma) },
    },
  ],
  // Bau *und Betrieb* der Anlage.
  closeConjunct: { holds: { rel: 'conj', is: CLOSE_CONJUNCT, head: { Clause: null } } },
  // Im Jahr *1997*.
  label: { rel: ['nummod', 'appos'], is: LABEL },
  // Wir *alle*, etwas *Neues*.
  lateAdjective: {
    holds: [
      { rel: ['amod', 'det'], place: 'after' },
      { rel: 'amod', is: NOMINALISED },
    ],
    priority: 0.25,
  },
  genitive: { holds: { rel: 'nmod', lacks: { rel: 'case' }, Case: 'Gen' }, firm: true },
  // A treebank's noun in no telling case, which may belong to a name: *Le* Mans.
  bareAttribute: { rel: 'nmod', lacks: { rel: 'case' } },
  prepositionalAttribute: {
    holds: { rel: 'nmod' },
    sort: (word) => (word.find('punct') ? 2 : word.find('case')?.lemma === 'von' ? 0 : 1),
  },
  apposition: { rel: 'appos' },
};

export const nounPhrase: Layout = {
  name: 'noun phrase',
  heads: {},
  slots: {
    ...OPENING,
    subordinator: { rel: ['mark', 'discourse'] },
    fixedPair,
    // … und *von 1907* *bis 1921* Präsident.
    span: { holds: { rel: 'obl', is: SPAN }, sort: rankOfTime },
    focusingPhrase: { holds: { rel: 'nmod', is: LEADS, place: null }, priority: 1 },
    // *Nur* im Winter.
    focus: [{ rel: 'advmod' }, { rel: ['advmod', 'obl', 'nmod'], is: [LEADS, DISTANCE], place: [null, 'before'] }],
    preposition,
    subject: { rel: ['nsubj', 'csubj', 'expl', 'aux'] },
    ...beforeNoun,
    noun: HEAD,
    ...afterNoun,
    // Das Haus *dort*; ein größeres Haus *als meines*.
    lateModifier: [
      { rel: 'advmod', place: 'after' },
      { rel: 'advmod', Class: ['place', 'direction'] },
      { rel: 'advmod', lemma: ['selbst', 'mehr', 'heute', 'gestern', 'morgen', 'zuvor', 'danach'] },
      { rel: ['obl', 'obj'] },
    ],
    // Dem Bericht *zufolge*, mir *gegenüber*.
    postposition: [
      { ...preposition, lemma: [...POSTPOSITIONS], not: { lemma: 'entlang', head: { Case: 'Gen' } } },
      { ...preposition, place: 'after' },
      { ...preposition, lemma: 'gegenüber', head: { upos: 'PRON' } },
    ],
    clauses: { rel: ['acl', 'advcl', 'ccomp', 'xcomp'] },
    ...CLOSING,
  },
  ...inNounPhrase,
};
