import type { Ordering, Pattern } from '@kelma/core/plugin';
import { BARE_PARTICIPLE, romanceOrdering } from '@kelma/romance';
import { PRENOMINAL_ADJECTIVES } from '../lexicon/adjectives.ts';
import { isWeak } from '../syntax/clitics.ts';
import { toModal } from './lifts.ts';

const short: Pattern = { rel: 'advmod', lacks: { rel: ['obl', 'advcl', 'conj'] } };

export const ordering: Ordering = romanceOrdering({
  all: 'todo',
  lifts: [toModal],
  adjectiveOrder: PRENOMINAL_ADJECTIVES,
  beforeFirstVerb: {
    // Ele *provavelmente ainda não me* viu.
    sentenceAdverb: { ...short, Class: ['sentence', 'focus'] },
    frequencyAdverb: { ...short, Class: 'frequency' },
    negation: { rel: 'advmod', Class: ['negator', 'negative'] },
    // Cartas *bem* escritas.
    beforeParticiple: { ...short, Class: 'degree', head: BARE_PARTICIPLE },
    clitics: { holds: { upos: 'PRON', Class: 'clitic' }, priority: 2 },
  },
  afterFirstVerb: {
    enclitics: { holds: { upos: 'PRON', Class: 'enclitic' }, priority: 2 },
  },
  beforeMainVerb: {
    // Tem *que* ser feita.
    linkOfAuxiliary: {
      rel: 'mark',
      lemma: ['que', 'de'],
      head: { has: { rel: 'aux', lemma: 'ter' }, VerbForm: 'Inf' },
    },
    // Ela tinha *me* visto, está *se* lavando; but ela *o* tinha visto, *me* foi dado.
    lowClitics: {
      holds: {
        upos: 'PRON',
        Class: 'clitic',
        head: { has: { rel: 'aux' }, lacks: { rel: ['aux:pass', 'cop'] } },
        where: (clitic) => !isWeak(clitic),
      },
      priority: 2,
    },
    // Foi *muito* elogiado.
    degreeOfPassive: { ...short, Class: 'degree', head: { has: { rel: 'aux:pass' } } },
  },
  afterMainVerb: {
    // Ele fala *bem* inglês.
    degreeAdverb: [
      { ...short, Class: 'degree' },
      { ...short, where: ({ source }) => source !== undefined, Class: [null, 'time', 'place'] },
    ],
  },
});
