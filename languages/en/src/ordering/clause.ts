import { CLOSING, HEAD, type Layout, OPENING, type Pattern, WORD_PARTS, type Word } from '@kelma/core/plugin';
import { placeInChain } from '../agreement/verb-forms.ts';
import { beforeNoun } from './noun-phrase.ts';

const auxiliary = ['aux', 'cop'] as const;
const inverted: Pattern = { Clause: 'inverted' };
const finiteBe: Pattern = { lemma: 'be', VerbForm: 'Fin', Mood: ['Ind', 'Sub'], not: { Mood: 'Sub', Tense: 'Pres' } };
const negation: Pattern = { rel: 'advmod', lemma: ['not', "n't"] };
const existential: Pattern = { has: { rel: 'expl', lemma: 'there' } };
const nominalPredicate: Pattern = { upos: ['NOUN', 'PROPN', 'PRON', 'NUM', 'SYM'] };

const HOW_OFTEN = /^(?:twice|daily|weekly|monthly|yearly|annually)$/;

/** Direction, manner, place, then time: *went home quickly*, *slept well at home twice last week*. */
function adverbialRank(word: Word): number {
  if (word.Class === 'place' && (word.lemma === 'home' || word.lemma === 'away' || word.lemma === 'back')) return -1;
  if (word.Class === 'time' && HOW_OFTEN.test(word.lemma)) return 1.5;
  if (word.Class === 'time' || word.rel === 'obl:unmarked' || word.rel === 'obl:tmod') return 2;
  return word.base === 'advmod' || word.rel === 'obl:arg' ? 0 : 1;
}

/** A verb, or a predicate that has a copula, as UD makes it the head. */
export const clause: Layout = {
  name: 'clause',
  heads: [{ upos: ['VERB', 'AUX'] }, { Clause: ['plain', 'inverted', 'question', 'relative'] }],
  slots: {
    ...OPENING,
    // *Because*, *that*; and the preposition of *without leaving*.
    subordinator: { rel: 'mark' },
    fronted: [
      { place: 'front' },
      { rel: ['discourse', 'vocative', 'dislocated'] },
      { rel: 'advmod', Class: 'linking' },
      { rel: ['advcl', 'obl', 'advmod', 'ccomp'], Class: 'opening' },
    ],
    questionOrRelative: { holds: { Class: 'wh' }, holdsHead: { Class: 'wh', has: { rel: 'cop' } }, priority: 5 },
    // *Has* she left? *Is* she here?
    invertedVerb: {
      holds: { rel: auxiliary, upos: 'AUX', VerbForm: 'Fin', head: inverted },
      holdsHead: { ...inverted, upos: ['VERB', 'AUX'], VerbForm: 'Fin' },
    },
    contractedNot: { ...negation, Class: 'clitic' },
    subject: { rel: ['nsubj', 'csubj', 'expl'] },
    // She *probably* does not know; *not* to know.
    beforeVerbs: [
      { rel: 'advmod', Class: 'sentence', head: { has: { rel: 'aux', lemma: 'do' } } },
      { ...negation, head: { has: { rel: 'mark', lemma: 'to' } } },
    ],
    to: { rel: 'mark', lemma: 'to' },
    finiteVerb: {
      holds: { rel: auxiliary, upos: 'AUX', VerbForm: 'Fin' },
      holdsHead: { ...finiteBe, Clause: [null, 'question', 'relative'] },
    },
    sentenceAdverb: { rel: 'advmod', Class: 'sentence' },
    // Will *not* be old: it is no adverb of degree, though UD hangs it from the adjective.
    negation: [negation, { ...negation, Class: null }],
    frequencyAdverb: { rel: ['advmod', 'cc'], Class: 'frequency' },
    otherAuxiliaries: { holds: { rel: auxiliary }, sort: (verb) => (verb.source ? placeInChain(verb) : 0) },
    // Was *completely* destroyed; is *very* late.
    degreeAdverb: [
      { rel: 'advmod', Class: 'degree' },
      { rel: 'advmod', head: { upos: ['ADJ', 'ADV', 'NOUN', 'PROPN', 'PRON', 'NUM'] }, Class: null },
      { rel: 'obl', lacks: { rel: 'case' }, head: { upos: ['ADJ', 'ADV'] } },
    ],
    preposition: { rel: 'case' },
    ...beforeNoun,
    verb: HEAD,
    ...WORD_PARTS,
    // Turn *it* off; turn off *the light*.
    pronounObject: { rel: ['obj', 'iobj'], PronType: 'Prs', head: { has: { rel: 'compound:prt' } } },
    particle: [
      { rel: 'compound:prt' },
      { rel: 'compound:prep' },
      { rel: 'expl', head: { has: { rel: 'nsubj' }, upos: 'VERB' }, lemma: 'it' },
    ],
    // There is *a cat*.
    lateSubject: { rel: 'nsubj', head: existential },
    indirectObject: { rel: 'iobj' },
    object: { rel: 'obj' },
    predicate: { rel: 'xcomp', not: { upos: ['VERB', 'AUX'] } },
    nounModifiers: [{ rel: ['nmod', 'appos'] }, { rel: 'acl', head: nominalPredicate }],
    strandedPreposition: { rel: 'case', lifted: true },
    adverbials: { holds: { rel: ['advmod', 'obl'] }, sort: adverbialRank },
    shiftedObject: { rel: 'obj', place: 'after', where: (word) => word.source === undefined },
    complementClause: [{ rel: ['xcomp', 'ccomp', 'acl'] }, { rel: 'csubj', head: { has: { rel: 'expl' } } }],
    adverbialClause: { rel: 'advcl' },
    ...CLOSING,
  },
};
