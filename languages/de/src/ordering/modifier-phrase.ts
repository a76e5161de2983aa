import { CLOSING, HEAD, type Layout, OPENING, type Pattern, type Word } from '@kelma/core/plugin';
import { BEFORE_A_TIME, OF_DEGREE } from '../lexicon/adverbs.ts';
import { LEADS, SUPERLATIVE } from '../marks.ts';
import { inModifierPhrase } from './firm-orders.ts';
import { preposition } from './noun-phrase.ts';
import { fixedPair } from './pairs.ts';

/** *Verwickelt*, *angesetzt*, *involviert*. */
const PARTICIPLE = /^(?:.*ge|ver|be).{3,}(?:t|en)$|iert$/;

/** Leider *sehr* teuer, damals *neu* gebaut: a word of degree or manner stands next to the one that it modifies. */
export const rankOfDegree = ({ lemma, Class, source }: Word): number =>
  OF_DEGREE.has(lemma) ? 2 : Number(source !== undefined && (Class === undefined || Class === 'negative'));

const participle: Pattern = { rel: ['xcomp', 'conj'], upos: 'ADJ', where: ({ lemma }) => PARTICIPLE.test(lemma) };

/** Der *auf seine Kinder sehr stolze* Vater; er ist *sehr stolz auf seine Kinder*. */
export const modifierPhrase: Layout = {
  name: 'adjective or adverb phrase',
  heads: { upos: ['ADJ', 'ADV', 'ADP', 'SCONJ'] },
  slots: {
    ...OPENING,
    subordinator: { rel: ['mark', 'discourse'] },
    fixedPair,
    preposition,
    subject: { rel: ['nsubj', 'csubj', 'expl', 'aux'] },
    determiner: [{ rel: 'det' }, { rel: 'nmod:poss' }],
    // An attribute ends its phrase, so all else comes before it.
    complementOfAttribute: { rel: ['obl', 'nmod', 'obj', 'xcomp'], head: { rel: 'amod', place: null } },
    // *Im Vergleich* hoch; ist *in den Fall* verwickelt.
    earlyComplement: [
      { rel: 'obl', is: LEADS },
      { rel: 'obl', has: { rel: 'case' }, not: { rel: 'obl:cmp' }, head: participle },
    ],
    // *Nur* drei Jahre alt.
    focus: { rel: 'advmod', lemma: [...BEFORE_A_TIME], head: { has: { rel: 'obl', lacks: { rel: 'case' } } } },
    // *Drei Jahre* alt, *dem Vater* ähnlich.
    measure: [{ rel: ['nummod', 'amod', 'obj'] }, { rel: 'obl', lacks: { rel: 'case' } }],
    degree: { holds: { rel: 'advmod' }, sort: rankOfDegree, firm: true },
    am: { rel: 'case', is: SUPERLATIVE },
    // Der *zu* findende Fehler.
    zu: { rel: 'mark', lemma: 'zu' },
    firstPart: { rel: 'compound' },
    head: HEAD,
    restOfName: { rel: ['flat', 'fixed', 'goeswith'] },
    // Groß *genug*, darüber *hinaus*.
    lateAdverb: [
      { rel: 'advmod', lemma: 'genug', not: { head: { rel: 'amod', place: null } } },
      { rel: ['advmod', 'case'], place: 'after' },
    ],
    complement: { rel: ['obl', 'nmod', 'appos'] },
    clauses: { rel: ['xcomp', 'ccomp', 'acl', 'advcl'] },
    ...CLOSING,
  },
  ...inModifierPhrase,
};
