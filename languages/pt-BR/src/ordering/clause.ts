import { CLITIC } from '@kelma/core/plugin';
import { BARE_PARTICIPLE, EARLY, ENCLITIC, SHORT_ADVERB, type VerbGroup } from '@kelma/romance';
import { isWeak } from '../syntax/clitics.ts';

/** The slots round the verbs. The rest of the clause is as in any Romance language. */
export const verbGroup: VerbGroup = {
  beforeFirstVerb: {
    // Ele *provavelmente ainda não me* viu.
    sentenceAdverb: { ...SHORT_ADVERB, Class: ['sentence', 'focus'] },
    frequencyAdverb: { ...SHORT_ADVERB, Class: 'frequency' },
    negation: { rel: 'advmod', Class: ['negator', 'negative'] },
    // Cartas *bem* escritas.
    beforeParticiple: { ...SHORT_ADVERB, Class: 'degree', head: BARE_PARTICIPLE },
    clitics: { holds: { upos: 'PRON', is: CLITIC }, priority: 2 },
  },
  afterFirstVerb: {
    enclitics: { holds: { upos: 'PRON', is: ENCLITIC }, priority: 4 },
  },
  beforeMainVerb: {
    // Ela tinha *me* visto, está *se* lavando; but ela *o* tinha visto, *me* foi dado.
    lowClitics: {
      holds: {
        upos: 'PRON',
        is: CLITIC,
        head: { has: { rel: 'aux' }, lacks: { rel: ['aux:pass', 'cop'] } },
        where: (clitic) => !isWeak(clitic),
      },
      priority: 2,
    },
    // Foi *muito* elogiado.
    degreeOfPassive: { ...SHORT_ADVERB, Class: 'degree', head: { has: { rel: 'aux:pass' } } },
  },
  firm: [
    ['negation', 'clitics', 'firstVerb', 'enclitics', 'otherAuxiliaries', 'verb'],
    ['firstVerb', 'lowClitics', 'verb'],
    ['subject', 'object'],
    [['firstVerb', 'verb'], 'indirectObject'],
    ['adverbials', 'governedClause'],
    // Ele é *o principal* alvo *da lista*.
    ['firstVerb', ['predeterminer', 'determiner'], ['possessive', 'prenominal', 'verb']],
    ['verb', ['closeModifiers', 'nounModifiers', 'participles', 'relativeClauses']],
  ],
  unbroken: [['clitics', 'firstVerb', 'enclitics', 'otherAuxiliaries']],
  afterMainVerb: {
    // Ele fala *bem* inglês; é *meramente* um acaso.
    degreeAdverb: [
      { ...SHORT_ADVERB, Class: 'degree' },
      { ...SHORT_ADVERB, is: EARLY },
      {
        ...SHORT_ADVERB,
        Class: null,
        head: { lemma: ['ser', 'estar'], has: { rel: 'xcomp', lacks: { rel: 'case' } } },
      },
    ],
  },
};
