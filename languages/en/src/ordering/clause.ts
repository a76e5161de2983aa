import {
  CLITIC,
  CLOSING,
  HEAD,
  type Layout,
  type Mark,
  OPENING,
  OPENING_QUOTE,
  type Pattern,
  PUNCTUATED,
  type SlotDeclaration,
  WH,
  WORD_PARTS,
  type Word,
} from '@kelma/core/plugin';
import { CLOSING_ADVERBS, INTENSIFIERS } from '../lexicon/fixed-orders.ts';
import {
  AFTER_AUXILIARY,
  AFTER_SUBJECT,
  AFTERTHOUGHT,
  BEFORE_CONJUNCTION,
  BEFORE_VERB,
  LATE_SUBJECT,
  OPENS_CLAUSE,
  OUTER,
  PRESENTING,
  SHARING,
  SHIFTED,
} from '../marks.ts';
import { afterModifier, intensifier, isMeasure } from './modifier-phrase.ts';
import { afterNoun, beforeNoun, NOUN_PHRASE_ORDER, pairedWith, prepositions, sharesLink } from './noun-phrase.ts';

const auxiliary = ['aux', 'cop'] as const;
const inverted: Pattern = { Clause: 'inverted' };
const finiteBe: Pattern = { lemma: 'be', VerbForm: 'Fin', Mood: ['Ind', 'Sub'], not: { Mood: 'Sub', Tense: 'Pres' } };
const negation: Pattern = { rel: 'advmod', lemma: ['not', "n't"] };
const existential: Pattern = { has: { rel: 'expl', lemma: 'there' } };
const aside: Pattern = { rel: ['obl', 'advmod'], is: PUNCTUATED, has: { rel: 'punct', lemma: ['(', '–'] } };
const nominalPredicate: Pattern = { upos: ['NOUN', 'PROPN', 'PRON', 'NUM', 'SYM'] };
const please: Pattern = { rel: 'discourse', lemma: 'please' };

const insertion = (is: Mark): SlotDeclaration => ({
  holds: { rel: ['advmod', 'obl', 'advcl', 'parataxis'], is },
  priority: 9,
});

/** Direction, manner, place, then time: *went home quickly*, *slept well at home twice last week*. */
function adverbialRank(word: Word): number {
  const { Class, rel, base, entry } = word;
  // Paid in May *for the house that she built*: an adverbial after a clause would be read as part of it.
  if (word.find('acl')) return 3;
  const isTime = Class === 'time' || rel === 'obl:unmarked' || rel === 'obl:tmod';
  const rank = isTime ? 2 : base === 'advmod' || rel === 'obl:arg' ? 0 : 1;
  return entry.position === 'before' ? rank - 0.5 : rank;
}

/** A verb, or a predicate that has a copula, as UD makes it the head. */
export const clause: Layout = {
  name: 'clause',
  heads: [{ upos: ['VERB', 'AUX'] }, { Clause: ['plain', 'inverted', 'question', 'relative'] }],
  slots: {
    ...OPENING,
    openingQuote: OPENING_QUOTE,
    // *The trouble is* that it rains.
    outerClause: { holds: { is: OUTER }, priority: 9, firm: true },
    // *Even* if it rains.
    beforeSubordinator: { holds: { is: BEFORE_CONJUNCTION }, priority: 9 },
    withSubordinator: { holds: pairedWith('mark'), priority: 9 },
    // *Because*, *that*; and the preposition of *without leaving*, and of *objects to her leaving*.
    subordinator: {
      holds: [{ rel: 'mark' }, { rel: 'mark', lemma: 'to', upos: 'ADP', head: { has: { rel: ['nsubj', 'advmod'] } } }],
      firm: true,
    },
    fronted: [
      { place: 'front' },
      sharesLink('mark'),
      { rel: ['discourse', 'vocative', 'dislocated'] },
      { rel: 'advmod', Class: 'linking' },
      { rel: ['advcl', 'obl', 'advmod', 'ccomp'], is: OPENS_CLAUSE, place: null },
    ],
    // If it rains, *then* we stay; if it rains, *please* stay.
    afterFronted: [please, { rel: 'advmod', lemma: 'then', is: OPENS_CLAUSE, place: null }],
    // A predicate with its copula is a clause, and has the mark for the sake of its own slots.
    questionOrRelative: { holds: { is: WH, lacks: { rel: 'cop' } }, priority: 5 },
    // *Not only* did it rain.
    inverting: {
      holds: { rel: 'advmod', is: BEFORE_VERB },
      sort: ({ lemma }) => Number(lemma !== 'not'),
      priority: 9,
      firm: true,
    },
    // *How old* is she? *Here* are the files.
    askedPredicate: { holdsHead: { is: [WH, PRESENTING], has: { rel: 'cop' } }, priority: 5 },
    // The man who *yesterday* left.
    frontedInside: { place: 'front', head: { Clause: ['relative', 'question'], rel: ['acl', 'ccomp', 'csubj'] } },
    // *Has* she left? *Is* she here?
    invertedVerb: {
      holds: { rel: auxiliary, upos: 'AUX', VerbForm: 'Fin', head: inverted },
      holdsHead: { ...inverted, upos: ['VERB', 'AUX'], VerbForm: 'Fin' },
    },
    contractedNot: { ...negation, is: CLITIC },
    subject: { rel: ['nsubj', 'csubj', 'expl'] },
    // The plan, *however,* failed.
    afterSubject: insertion(AFTER_SUBJECT),
    // She *probably* does not know; she *probably* will.
    beforeVerbs: [
      { rel: 'advmod', Class: 'sentence', head: { has: { rel: 'aux', lemma: 'do' } } },
      { rel: 'advmod', Class: ['sentence', 'frequency'], head: { upos: 'AUX', not: { lemma: 'be' } } },
      { rel: 'cc', Class: 'sentence' },
    ],
    // She *has* not left; she *is* not; she *did* not.
    finiteVerb: {
      holds: { rel: auxiliary, upos: 'AUX', VerbForm: 'Fin' },
      holdsHead: [
        { ...finiteBe, Clause: [null, 'question', 'relative'] },
        { upos: 'AUX', VerbForm: 'Fin', not: [{ lemma: 'be' }, inverted] },
      ],
    },
    // It may, *however,* fail.
    afterAuxiliary: insertion(AFTER_AUXILIARY),
    notBeforeTo: { ...negation, head: { has: { rel: 'mark', lemma: 'to' } } },
    to: { rel: 'mark', lemma: 'to' },
    sentenceAdverb: [
      { rel: 'advmod', Class: 'sentence' },
      { rel: 'advmod', Class: 'time', place: 'before' },
      { ...please, head: { has: { rel: 'aux', not: { lemma: 'do' } } } },
    ],
    // Will *not* be old: it is no adverb of degree, though UD hangs it from the adjective.
    negation: [negation, { ...negation, Class: null }],
    // Has *never* left; we *all* know.
    frequencyAdverb: [
      { rel: ['advmod', 'cc'], Class: 'frequency' },
      { rel: 'advmod', upos: 'DET', head: { upos: 'VERB' } },
    ],
    otherAuxiliaries: {
      holds: { rel: auxiliary },
      sort: ({ rel }) => Number(rel === 'cop' || rel === 'aux:pass'),
      firm: true,
    },
    // Is *ten years* old; was *a bit* surprised.
    measure: [
      { rel: 'obl', head: { upos: ['ADJ', 'ADV'] }, where: isMeasure },
      { rel: 'obl', lemma: ['bit', 'little'], lacks: { rel: 'case' }, head: { Voice: 'Pass' } },
    ],
    // Was *completely* destroyed; is *very* late; the *newly* built house.
    degreeAdverb: [
      { rel: 'advmod', Class: 'degree' },
      { rel: 'advmod', head: { upos: ['ADJ', 'ADV', 'NOUN', 'PROPN', 'PRON', 'NUM'] }, Class: null },
      { rel: 'advmod', head: { rel: 'amod', place: null } },
    ],
    ...prepositions,
    ...beforeNoun,
    // Is among the *least* loyal.
    superlative: { rel: 'advmod', Degree: ['Cmp', 'Sup'], head: { upos: 'ADJ', has: { rel: 'det' } }, Class: null },
    // Is *much more* useful. *So* and *too* may belong to the whole clause.
    intensifier: intensifier(
      { upos: ['ADJ', 'ADV'], lacks: { rel: 'det' } },
      INTENSIFIERS.filter((lemma) => lemma !== 'so' && lemma !== 'too'),
    ),
    head: HEAD,
    ...WORD_PARTS,
    ...afterModifier,
    ...afterNoun,
    // Turn *it* off; turn off *the light*.
    pronounObject: { rel: ['obj', 'iobj'], PronType: 'Prs', head: { has: { rel: 'compound:prt' } } },
    particle: [
      { rel: 'compound:prt' },
      { rel: 'compound:prep' },
      { rel: 'expl', head: { has: { rel: 'nsubj' }, upos: 'VERB' }, lemma: 'it' },
    ],
    // To find *and mend* faults.
    sharingVerb: { rel: 'conj', is: SHARING },
    // There is *a cat*.
    lateSubject: [
      { rel: 'nsubj', head: existential },
      { rel: ['nsubj', 'csubj'], is: LATE_SUBJECT },
    ],
    indirectObject: { rel: 'iobj' },
    object: { rel: 'obj' },
    // Has become *highly* useful, where a treebank hangs it from the verb.
    degreeOfPredicate: {
      rel: 'advmod',
      Class: 'degree',
      head: { upos: 'VERB', has: { rel: 'xcomp', upos: 'ADJ' }, lacks: { rel: ['obj', 'aux:pass'] } },
    },
    predicate: { rel: 'xcomp', not: { upos: ['VERB', 'AUX'] } },
    nounModifiers: [{ rel: ['nmod', 'appos'] }, { rel: 'acl', head: nominalPredicate }],
    // The song that I am talking *about*.
    strandedPreposition: [
      { rel: 'case', lifted: true },
      { rel: 'obl', upos: 'ADP', lacks: { rel: 'case' } },
    ],
    adverbials: { holds: { rel: ['advmod', 'obl'] }, sort: adverbialRank },
    // It is late *anyway*.
    closingAdverb: {
      holds: { rel: 'advmod', lemma: [...CLOSING_ADVERBS], is: null, not: { lemma: 'as', lacks: { rel: 'fixed' } } },
      priority: 1,
    },
    shiftedObject: { holds: { rel: ['obj', 'nsubj', 'obl', 'xcomp'], is: SHIFTED }, priority: 1 },
    colon: { rel: 'punct', lemma: ':', place: 'after' },
    complementClause: [{ rel: ['xcomp', 'ccomp', 'acl'] }, { rel: 'csubj', head: { has: { rel: 'expl' } } }],
    // She plans *on leaving* to save time.
    governedClause: {
      rel: 'advcl',
      VerbForm: ['Ger', 'Part'],
      has: { rel: 'mark', lemma: ['on', 'of', 'about', 'from', 'into', 'at'] },
    },
    adverbialClause: [{ rel: 'advcl' }, aside],
    afterthought: { holds: { is: AFTERTHOUGHT }, priority: 3 },
    ...CLOSING,
    emoticon: { rel: 'discourse', upos: 'SYM' },
  },
  firm: [
    [
      'outerClause',
      'withSubordinator',
      ['subordinator', 'questionOrRelative'],
      ['subject', 'invertedVerb', 'finiteVerb', 'to'],
    ],
    ['outerClause', 'subordinator', 'head'],
    ['notBeforeTo', 'to', 'otherAuxiliaries'],
    NOUN_PHRASE_ORDER,
    ['preposition', 'determiner', 'superlative', 'head'],
    ['head', 'pronounObject', 'particle'],
    ['head', 'indirectObject'],
    ['indirectObject', 'object'],
    ['head', ['enough', 'degreeOfPredicate', 'strandedPreposition', 'closingAdverb']],
    ['inverting', ['invertedVerb', 'subject']],
    ['subject', 'afterSubject'],
    ['afterSubject', ['finiteVerb', 'head']],
    ['finiteVerb', 'afterAuxiliary'],
    ['afterAuxiliary', ['otherAuxiliaries', 'head']],
  ],
  unbroken: [
    ['withSubordinator', 'subordinator'],
    ['withPreposition', 'preposition'],
    ['intensifier', 'head'],
    ['inverting'],
  ],
};
