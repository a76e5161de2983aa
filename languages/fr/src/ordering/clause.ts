import { CLITIC, type Pattern } from '@kelma/core/plugin';
import { BARE_PARTICIPLE, EARLY, ENCLITIC, firstVerb, INVERTED, SHORT_ADVERB, type VerbGroup } from '@kelma/romance';
import { CAUSED, WEAK_SUBJECT } from '../marks.ts';
import { rankAfterVerb, rankBeforeVerb } from './clitics.ts';

const infinitive: Pattern = { where: (head) => firstVerb(head).VerbForm === 'Inf' };

const simpleInfinitive: Pattern = { VerbForm: 'Inf', lacks: { rel: 'aux' } };

const negative: Pattern = { rel: 'advmod', Class: 'negative', not: { lemma: ['nulle part', 'que'] } };

/** *Rien* and *tout* stand where an adverb does: il n'a *rien* vu. */
const lightObject: Pattern = {
  rel: ['obj', 'obl'],
  upos: 'PRON',
  lemma: ['rien', 'tout'],
  where: ({ dependents }) => dependents.length === 0,
};

/** The slots round the verbs. The rest of the clause is as in any Romance language. */
export const verbGroup: VerbGroup = {
  beforeFirstVerb: {
    weakSubject: { holds: { rel: ['nsubj', 'expl'], upos: 'PRON', is: WEAK_SUBJECT } },
    ne: { rel: 'advmod', Class: 'negator' },
    // Ne *pas* le voir; ne *rien* lui dire; *bien* le faire.
    negationOfInfinitive: { ...negative, head: infinitive },
    beforeInfinitive: {
      holds: [
        { ...lightObject, head: simpleInfinitive },
        { ...SHORT_ADVERB, Class: ['degree', 'frequency'], head: simpleInfinitive },
      ],
    },
    // Des lettres *mal* écrites, *jamais* lues.
    beforeParticiple: {
      holds: [
        { ...SHORT_ADVERB, Class: ['degree', 'frequency', 'negative', 'sentence'], head: BARE_PARTICIPLE },
        { ...SHORT_ADVERB, is: EARLY, head: BARE_PARTICIPLE },
        { ...SHORT_ADVERB, lemma: 'non', head: BARE_PARTICIPLE },
      ],
      sort: ({ Class }) => (Class === 'sentence' ? 0 : Class === 'negative' ? 1 : 2),
      priority: 1,
    },
    // Elle ne *l'*est pas: UD makes the pronoun the head of its copula.
    clitics: {
      holds: { upos: 'PRON', is: CLITIC },
      holdsHead: { is: CLITIC, has: { rel: 'cop' } },
      sort: rankBeforeVerb,
      priority: 2,
    },
  },
  afterFirstVerb: {
    enclitics: { holds: { upos: 'PRON', is: ENCLITIC }, sort: rankAfterVerb, priority: 4 },
    invertedSubject: { holds: { upos: 'PRON', is: INVERTED }, priority: 2 },
    // Il n'a *probablement pas encore* été vu; *toujours pas*, *même pas*.
    sentenceAdverb: [
      { ...SHORT_ADVERB, Class: ['sentence', 'focus'] },
      { ...SHORT_ADVERB, lemma: 'toujours', head: { has: { rel: 'advmod', lemma: 'pas' } } },
    ],
    negation: { holds: negative, sort: ({ lemma }) => (lemma === 'plus' ? 0 : 1) },
    frequencyAdverb: { ...SHORT_ADVERB, Class: 'frequency' },
    lightObject: { holds: lightObject, sort: ({ base }) => Number(base === 'obj') },
  },
  beforeMainVerb: {
    // Il a *bien* dormi; a été *officiellement* ouvert.
    degreeAdverb: [
      { ...SHORT_ADVERB, Class: 'degree' },
      { ...SHORT_ADVERB, Class: null, is: EARLY },
    ],
  },
  firm: [
    ['ne', 'negationOfInfinitive', 'clitics', 'firstVerb', 'enclitics', 'negation', 'otherAuxiliaries', 'verb'],
    ['negation', ['lightObject', 'restOfVerb', 'object', 'predicate', 'infinitive', 'governedClause']],
    ['frequencyAdverb', 'otherAuxiliaries'],
    ['fronted', 'negation'],
    ['firstVerb', 'lightObject', ['verb', 'object']],
    ['subject', 'invertedSubject'],
    ['invertedSubject', ['negation', 'otherAuxiliaries', 'verb']],
  ],
  unbroken: [
    ['weakSubject', 'ne', 'clitics', 'firstVerb', 'enclitics'],
    ['negation', 'restOfVerb'],
  ],
  afterMainVerb: {
    causedVerb: { rel: 'xcomp', is: CAUSED, upos: 'VERB', VerbForm: 'Inf', place: null },
    // Il a fermé *doucement* la porte, but il a été mis à jour automatiquement.
    mannerAdverb: {
      ...SHORT_ADVERB,
      Class: null,
      where: ({ head }) => !head?.find('compound'),
    },
    // Il n'a vu *qu'*un film.
    restriction: { rel: 'advmod', Class: 'negative', lemma: 'que' },
  },
};
