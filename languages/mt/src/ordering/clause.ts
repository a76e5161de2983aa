import {
  HEAD,
  hasComma,
  LAST,
  type Layout,
  OPENING_QUOTE,
  type Pattern,
  WH,
  WORD_PARTS,
  type Word,
} from '@kelma/core/plugin';
import {
  AFTER_SUBJECT,
  BEFORE_CONJUNCTION,
  DENIED,
  HEAVY,
  LATE,
  LIGHT,
  NEGATED,
  OPENS_CLAUSE,
  PAIRED,
  SHARING,
} from '../marks.ts';
import { closing, opening } from './edges.ts';
import { afterNoun, beforeNoun } from './noun-phrase.ts';

const subject = ['nsubj', 'csubj'] as const;
const asking: Pattern = { is: WH, Clause: 'nominal' };

/** Manner, place, then time: *raqad tajjeb id-dar ilbieraħ*. What follows a relative clause would seem a part of it. */
function adverbialRank(word: Word): number {
  if (word.find('acl')) return 3;
  if (word.Kind === 'place' && word.rel === 'obl:unmarked') return 0;
  if (word.Class === 'time' || word.rel === 'obl:unmarked') return 2;
  return word.base === 'advmod' || word.rel === 'obl:agent' ? 0 : 1;
}

/** What stays between a verb and a subject that follows it: *lil min ta l-ktieb ir-raġel?* */
function hasComplement({ head }: Word): boolean {
  return (head as Word).dependents.some(
    (word) => (word.base === 'obj' || word.base === 'xcomp') && !word.is(WH) && !word.silent,
  );
}

/** *X'ma kienx se* jikteb. */
const BEFORE_VERB = ['what', 'ma', 'mhux', 'denied', 'auxiliaries'];

/** A predicate's own phrase: *l-aħħar ktieb tiegħu*. */
const PREDICATE = [
  ...Object.keys(beforeNoun),
  'degree',
  'head',
  'rest',
  'verbRest',
  'sharingVerb',
  'construct',
  'number',
  'adjectives',
  'possessor',
  'lateCopula',
];

const VERBS = ['ma', 'mhux', 'auxiliaries', 'copula'];
const OPENERS = ['fronted', 'frontedClause', 'frontedInside', 'subject', 'earlyAdverb'];
const COMPLEMENTS = ['object', 'predicate', 'indirectObject', 'nextVerb', 'lastObject'];

/** A verb, or a predicate that has a subject or copula, as UD makes it the head. */
export const clause: Layout = {
  name: 'clause',
  heads: [{ upos: ['VERB', 'AUX'] }, { Clause: ['nominal', 'question'] }],
  slots: {
    ...opening,
    clauseQuote: OPENING_QUOTE,
    // *Anke* jekk.
    beforeSubordinator: { holds: { is: BEFORE_CONJUNCTION }, priority: 9 },
    // *Dwar li* jsir skrutinju.
    subordinator: {
      holds: [{ rel: 'mark' }, { rel: 'case', head: { upos: 'VERB' } }],
      sort: ({ base }) => (base === 'case' ? 0 : 1),
      firm: true,
    },
    fronted: [
      { place: 'front' },
      { rel: ['discourse', 'vocative', 'dislocated'] },
      { rel: 'advmod', Class: 'linking' },
      { rel: ['advcl', 'obl', 'advmod'], is: OPENS_CLAUSE },
    ],
    // *Jekk tagħmel ix-xita,* nibqgħu d-dar.
    frontedClause: { rel: ['advcl', 'obl'], is: OPENS_CLAUSE, where: (clause) => hasComma(clause, 'after') },
    question: { holds: { is: WH, Clause: null }, priority: 5 },
    // *X'* leans on the verb, as no other question word does.
    what: { holds: { is: WH, Clause: null, lemma: ['xi', "x'"] }, priority: 5 },
    // Semma kif *darba* tela'.
    frontedInside: {
      holds: { rel: ['obl', 'advmod', 'advcl'], is: OPENS_CLAUSE, head: { Clause: 'question', not: { rel: 'root' } } },
      priority: 1,
    },
    subject: { rel: [...subject, 'expl'] },
    correlative: { rel: 'cc:preconj', is: AFTER_SUBJECT },
    // Ir-raġel *qatt* ma kiteb.
    earlyAdverb: { rel: 'advmod', Class: 'preverbal' },
    ma: { holds: [{ rel: 'advmod:neg' }, { rel: 'advmod', lemma: 'ma' }], priority: 3 },
    mhux: [{ rel: 'aux:neg' }, { rel: 'advmod', Class: 'preverbal', is: NEGATED }],
    // Mhux *biss* se jikteb.
    denied: { holds: { rel: ['advmod', 'discourse'], is: DENIED }, priority: 4 },
    // *Kien se jkun qed* jikteb.
    auxiliaries: { holds: { rel: 'aux' }, firm: true },
    copula: { holds: { rel: 'cop' }, firm: true },
    // Kien *ukoll* ħabib; huma *diġà* ministri.
    afterCopula: [
      { rel: 'discourse', Class: 'following', head: { has: { rel: 'cop' } } },
      {
        rel: 'advmod',
        Class: ['preverbal', 'place'],
        head: { has: { rel: 'cop' }, lacks: { rel: 'advmod:neg' } },
        not: { lemma: 'qatt' },
      },
    ],
    ...beforeNoun,
    degree: { rel: 'advmod', head: { upos: ['ADJ', 'NUM'] }, Class: null, is: null },
    head: HEAD,
    ...WORD_PARTS,
    verbRest: { rel: 'compound', head: { upos: ['VERB', 'AUX'] } },
    // Miktub *u ffirmat* minnha.
    sharingVerb: { rel: 'conj', upos: 'VERB', is: SHARING },
    // Iħobb *ħafna* l-kotba.
    lateDegree: { rel: ['advmod', 'discourse'], Class: 'following' },
    ...afterNoun,
    // Ta' min *ma kienx*? Fuq liema xogħol *qiegħed*?
    lateCopula: {
      holds: [
        { rel: ['aux', 'cop', 'advmod:neg'], head: asking },
        { rel: 'advmod', lemma: 'ma', head: asking },
      ],
      sort: ({ base, rel }) => (base === 'advmod' ? 0 : rel === 'aux:neg' ? 1 : 2),
      priority: 4,
    },
    // Ħa *miegħu* l-ktieb.
    lightAdverbial: { holds: { rel: 'obl', is: LIGHT }, priority: 1 },
    // Hemm *żball*; x'kiteb *ir-raġel*?
    lateSubject: [
      { rel: subject, place: 'after' },
      { rel: subject, is: LATE },
    ],
    object: { rel: 'obj' },
    predicate: { rel: 'xcomp', not: { upos: ['VERB', 'AUX'] } },
    indirectObject: [{ rel: 'iobj' }, { rel: 'obl:arg' }],
    // Irid *jikteb*.
    nextVerb: { rel: 'xcomp' },
    lastSubject: { rel: subject, place: 'after', where: hasComplement },
    adverbials: { holds: { rel: ['advmod', 'obl'] }, sort: adverbialRank },
    // Hawn *fuq*; minn żmien *għal żmien*.
    pair: { holds: { rel: ['advmod', 'obl'], is: PAIRED }, priority: 4 },
    lastObject: { holds: { is: LAST }, priority: 4 },
    heavyAdverbial: { rel: 'obl', is: HEAVY },
    apposition: { rel: 'appos' },
    colon: { rel: 'punct', lemma: ':', place: 'after' },
    complementClause: [{ rel: ['ccomp', 'acl'] }, { rel: 'xcomp', upos: 'VERB', has: { rel: 'mark' } }],
    adverbialClause: { rel: 'advcl' },
    ...closing,
  },
  firm: [
    [
      'label',
      'conjunction',
      'beforeSubordinator',
      'subordinator',
      [...OPENERS, 'question', 'what', ...VERBS, 'head', 'lightAdverbial', 'adverbials', 'pair', 'lateSubject'],
    ],
    [
      ['question', 'what'],
      ['subject', 'earlyAdverb', 'frontedInside', ...VERBS, 'head', 'lateSubject', 'adverbials'],
    ],
    ['frontedClause', VERBS, 'head', 'asides'],
    ['head', ['lateDegree', 'prepositional', ...COMPLEMENTS], 'heavyAdverbial', 'complementClause', 'adverbialClause'],
    [
      ['subject', 'lateSubject'],
      ['object', 'predicate', 'nextVerb', 'complementClause'],
    ],
    ['subject', 'lastObject'],
    [OPENERS, ['complementClause', 'adverbialClause']],
    ['adverbials', ['lastObject', 'heavyAdverbial', 'complementClause', 'adverbialClause']],
    [
      [
        ...OPENERS,
        'lateSubject',
        'lightAdverbial',
        'adverbials',
        'pair',
        ...COMPLEMENTS,
        'heavyAdverbial',
        'complementClause',
      ],
      'conjuncts',
    ],
  ],
  unbroken: [[...BEFORE_VERB, 'copula'], [...BEFORE_VERB, ...PREDICATE], ['pair']],
};
