import { HEAD, type Layout, OPENING_QUOTE, type Pattern, WORD_PARTS, type Word } from '@kelma/core/plugin';
import { SELF_FORMS } from '../lexicon/treebank-forms.ts';
import { AFTER_CLAUSE, COMPOUND, DETERMINED, LATE, PRENOMINAL, SHARING, SUPERLATIVE } from '../marks.ts';
import { closing, opening } from './edges.ts';

const modifier: Pattern = { upos: ['ADJ', 'ADV'] };
const DEMONSTRATIVES = ['dan', 'din', 'dawn', 'dak', 'dik', 'dawk'];

/** *Minn fuq dawn l-ewwel tliet* kotba. */
export const beforeNoun: Layout['slots'] = {
  preposition: { holds: { rel: 'case' }, firm: true },
  // *Mill-* is a preposition and the article.
  prepositionWithArticle: { rel: 'case:det' },
  openingQuote: OPENING_QUOTE,
  demonstrative: { rel: 'det', lemma: DEMONSTRATIVES, lacks: { rel: 'case' } },
  article: { holds: { rel: 'det', lemma: 'il-' }, priority: 1 },
  quantifier: { rel: 'det' },
  rank: [
    { rel: ['amod', 'advmod'], Class: 'ordinal' },
    { rel: ['amod', 'advmod'], is: SUPERLATIVE },
    { rel: 'amod', upos: 'NUM' },
  ],
  earlyAdjective: [
    { rel: 'amod', is: PRENOMINAL },
    { rel: 'amod', place: 'before' },
  ],
  quantity: { rel: 'nummod' },
  title: { rel: 'compound' },
};

/** A loan that classifies stands nearest its noun: *is-sistema elettorali l-ġdida*. */
function adjectiveRank(word: Word): number {
  if (word.find('obl') || word.find('xcomp') || word.find('advcl')) return 2;
  if (word.is(DETERMINED)) return word.find('det') ? 1 : 0;
  return word.Class === 'phrase' ? 2 : word.Class === 'classifying' ? 0 : 1;
}

/** Il-kotba *l-ġodda kollha tiegħi*. */
export const afterNoun: Layout['slots'] = {
  // Omm *it-tifel*; lilu *nnifsu*.
  construct: [
    {
      rel: 'nmod:poss',
      lacks: { rel: 'case' },
      upos: ['NOUN', 'PROPN'],
      not: { has: { rel: 'compound', has: { rel: 'case' } } },
    },
    { rel: 'nmod', upos: 'PRON', where: ({ lemma }) => SELF_FORMS.test(lemma) },
  ],
  // Ktieb *wieħed*; Mejju *2015*.
  number: [
    { rel: 'nummod', place: 'after' },
    { rel: 'nummod', is: LATE },
  ],
  adjectives: { holds: { rel: 'amod' }, sort: adjectiveRank },
  compound: { rel: 'nmod', is: COMPOUND },
  all: { rel: 'det', lemma: ['kollu', 'kollha', 'ilkoll'] },
  possessor: { rel: 'nmod:poss' },
  // Ittri *u kotba* li qrajt.
  sharingNoun: { rel: 'conj', is: SHARING },
  prepositional: [{ rel: 'nmod' }, { rel: 'det', has: { rel: 'case' } }],
};

/** Any phrase that is no clause. An adjective has an article too, so it shares the slots of a noun: *il-kbira*. */
export const nounPhrase: Layout = {
  name: 'noun phrase',
  heads: {},
  slots: {
    ...opening,
    subordinator: { rel: ['mark', 'discourse'] },
    subject: { rel: ['nsubj', 'csubj', 'expl', 'aux'] },
    // *Anke* fix-xitwa; *barra* minn hekk.
    focus: [{ rel: 'advmod' }, { rel: 'advmod', lemma: 'barra', head: { upos: 'ADV', has: { rel: 'case' } } }],
    ...beforeNoun,
    // L-*aktar* importanti; *pjuttost* kbir.
    degree: [
      { rel: 'advmod', head: modifier },
      // Ta' *inqas minn* 300.
      { rel: 'advmod', has: { rel: 'fixed' }, head: { upos: 'NUM' } },
    ],
    // *Sentejn* akbar; *ġimgħa* ilu.
    measure: [
      { rel: 'obl:unmarked', head: modifier },
      { rel: 'obl', upos: 'NOUN', head: { upos: 'ADV' }, lacks: { rel: 'case' } },
    ],
    head: HEAD,
    ...WORD_PARTS,
    // Kbir *ħafna*.
    lateDegree: { rel: 'advmod', Class: 'following', head: modifier },
    ...afterNoun,
    // Kotba *biss*; hi *wkoll*.
    lateAdverb: [
      { rel: 'advmod', Class: ['following', 'place', 'time'] },
      { rel: 'discourse', Class: 'following', head: { upos: 'PRON' } },
      { rel: 'discourse', Class: 'following', head: { rel: ['nsubj', 'root'], not: { is: LATE } } },
    ],
    // Barra *minn hekk*.
    complements: [
      { rel: ['obl', 'obj', 'iobj'] },
      { rel: 'advmod', head: { upos: ['ADV', 'NOUN'] }, has: { rel: 'case' } },
    ],
    // Tlett ijiem *ilu*.
    postposition: { rel: 'case', lemma: 'ilu' },
    apposition: { rel: 'appos' },
    clauses: {
      holds: [
        { rel: ['acl', 'advcl', 'xcomp', 'ccomp'] },
        { rel: 'amod', has: { rel: 'mark' } },
        { rel: ['appos', 'nmod'], is: AFTER_CLAUSE },
      ],
      sort: (word) => (word.find('punct') ? 1 : 0),
    },
    ...closing,
  },
  firm: [
    [
      'label',
      'conjunction',
      'preposition',
      'prepositionWithArticle',
      'demonstrative',
      'article',
      ['quantifier', 'rank', 'earlyAdjective', 'quantity', 'degree'],
      'head',
      'construct',
      ['number', 'adjectives', 'all'],
      ['possessor', 'sharingNoun'],
      ['prepositional', 'apposition', 'postposition'],
      'clauses',
    ],
    ['conjunction', ['subordinator', 'focus']],
    ['quantifier', 'earlyAdjective'],
  ],
};
