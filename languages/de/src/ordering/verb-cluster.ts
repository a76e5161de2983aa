import type { Layout, Pattern, Word } from '@kelma/core/plugin';
import { MODALS } from '../lexicon/verb-complements.ts';

export const auxiliary = ['aux', 'cop'] as const;

const zu: Pattern = { rel: 'mark', lemma: 'zu' };

/** From the main verb outwards: *gelesen worden sein*, *arbeiten müssen wird*. Syntax adds them in this order. */
function depthInCluster(verb: Word): number {
  if (verb.VerbForm === 'Fin') return 6;
  if (verb.base === 'cop') return 0;
  if (verb.VerbForm === 'Part') return 1;
  if (verb.rel === 'aux:pass') return 2;
  return MODALS.has(verb.lemma) ? 4 : 3;
}

/** *Zu* stands before the last verb. */
function rankInCluster(word: Word): number {
  if (!word.source) return 0;
  if (word.base !== 'mark') return depthInCluster(word);
  // No cluster has more than four auxiliaries.
  const verbs = auxiliary.flatMap((rel) => word.head?.all(rel).slice(0, 4) ?? []);
  return Math.max(0, ...verbs.filter(({ VerbForm }) => VerbForm !== 'Fin').map(depthInCluster)) - 0.5;
}

/** The right bracket up to the main verb. */
export const beforeMainVerb: Layout['slots'] = {
  // Dass er *hat* kommen können.
  leadingAuxiliary: { holds: { rel: 'aux', Class: 'leading' }, sort: (verb) => -depthInCluster(verb) },
  // Dass er *schwimmen* geht.
  infinitive: { rel: 'xcomp', Class: 'coherent', upos: ['VERB', 'AUX'] },
  particle: { rel: 'compound:prt' },
  zu,
};

/** The right bracket after the main verb, or after the predicate where UD makes that the head. */
export const afterMainVerb: Layout['slots'] = {
  auxiliaries: {
    holds: [{ rel: auxiliary }, { ...zu, Class: null, head: { has: { rel: auxiliary, VerbForm: 'Inf' } } }],
    sort: rankInCluster,
  },
};
