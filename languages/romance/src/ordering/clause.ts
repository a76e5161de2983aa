import { CLOSING, HEAD, type Layout, OPENING, type Pattern, WORD_PARTS, type Word } from '@kelma/core/plugin';
import { firstVerb, placeInChain } from '../agreement/controllers.ts';
import { afterNoun, beforeNoun, type NounOrderDifferences } from './noun-phrase.ts';
import { linkRank } from './prepositions.ts';
import type { VerbGroup } from './verb-group.ts';

const auxiliary = ['aux', 'cop'] as const;
const isNominal: Pattern = { upos: ['NOUN', 'PROPN', 'PRON', 'NUM', 'SYM'] };

/** Arguments, then manner, place and time, and last what a comma sets off. */
function adverbialRank(word: Word): number {
  if (word.source) return (word.find('punct')?.lemma === ',' ? 100 : 0) + word.size - (word.rel === 'obl:arg' ? 3 : 0);
  if (word.rel === 'obl:arg') return 0;
  if (word.Class === 'time' || word.rel === 'obl:unmarked') return 4;
  return word.rel === 'obl:agent' ? 2 : word.base === 'advmod' ? 1 : 3;
}

function precedesLongObject({ source, size, head, Class }: Word): boolean {
  return (
    source !== undefined &&
    Class !== 'opening' &&
    Class !== 'wh' &&
    Class !== 'clitic' &&
    size < 4 &&
    (head?.find('obj')?.size ?? 0) > size + 3
  );
}

/** Il faut *que tu partes*, é preciso *sair*; but *fumer* tue. */
function isExtraposed(subject: Word): boolean {
  const { source, head, VerbForm } = subject;
  return (
    source !== undefined &&
    (VerbForm !== 'Inf' || [subject.find('mark'), head?.find('expl'), head?.find('cop')].some(Boolean))
  );
}

/** A verb, or a predicate that has a copula, as UD makes it the head. */
export function clause(language: VerbGroup & NounOrderDifferences): Layout {
  return {
    name: 'clause',
    heads: [{ upos: ['VERB', 'AUX'] }, { Clause: ['plain', 'question', 'relative'] }],
    slots: {
      ...OPENING,
      subordinator: { holds: { rel: 'mark' }, sort: linkRank },
      // A*o* entrar.
      article: { rel: 'det', head: { upos: 'VERB', VerbForm: 'Inf' } },
      fronted: [
        { place: 'front' },
        { rel: ['discourse', 'vocative', 'dislocated'] },
        { rel: 'advmod', Class: 'linking' },
        { Class: 'opening', rel: ['advcl', 'obl', 'advmod', 'ccomp', 'parataxis'] },
      ],
      questionOrRelative: { holds: { Class: 'wh' }, holdsHead: { Class: 'wh', has: { rel: 'cop' } }, priority: 5 },
      // Où *est-ce qu'*il va ?
      questionMarker: { rel: 'mark', Class: 'asking' },
      subject: [{ rel: ['nsubj', 'csubj'] }, { rel: 'expl:subj' }],
      ...language.beforeFirstVerb,
      firstVerb: {
        holds: { rel: auxiliary, where: (word) => word === firstVerb(word.head as Word) },
        holdsHead: { upos: ['VERB', 'AUX'], lacks: { rel: auxiliary } },
      },
      ...language.afterFirstVerb,
      otherAuxiliaries: { holds: { rel: auxiliary }, sort: placeInChain },
      ...language.beforeMainVerb,
      // Est *dans la* maison; est *le plus* grand.
      preposition: { holds: { rel: 'case' }, sort: linkRank },
      ...beforeNoun(language),
      degree: {
        holds: { rel: 'advmod', Class: ['degree', 'comparing', null], head: { upos: ['ADJ', 'ADV'] } },
        sort: ({ Class }) => Number(Class === 'comparing'),
        priority: 1,
      },
      verb: HEAD,
      ...WORD_PARTS,
      ...language.afterMainVerb,
      // Il a mis *à jour* le fichier.
      restOfVerb: { rel: 'compound', head: { upos: ['VERB', 'AUX'] } },
      // Où est *la gare* ? Il faut *qu'il parte*.
      lateSubject: [
        { rel: 'nsubj', place: 'after' },
        { rel: 'nsubj', Class: 'late' },
      ],
      ...Object.fromEntries(Object.entries(afterNoun).filter(([name]) => name !== 'relativeClauses')),
      relativeClauses: { rel: 'acl', head: isNominal },
      // Il impose *aux banques* un recours qui …
      shortAdverbial: { rel: ['obl', 'iobj'], where: precedesLongObject },
      object: { rel: 'obj' },
      predicate: { rel: 'xcomp', not: { upos: 'VERB' } },
      indirectObject: { rel: 'iobj' },
      // Il commence *à lire* dans sa chambre; il demande *à Marie* de lire.
      infinitive: {
        rel: 'xcomp',
        head: { lacks: { rel: 'obl:arg' } },
        upos: ['VERB', 'AUX'],
        where: ({ source }) => source === undefined,
      },
      innerMark: {
        rel: 'punct',
        lemma: ',',
        place: 'after',
        head: { rel: 'root' },
        where: ({ source }) => source !== undefined,
      },
      adverbials: { holds: { rel: ['advmod', 'obl'] }, sort: adverbialRank },
      shiftedObject: { rel: 'obj', place: 'after', where: ({ source }) => source === undefined },
      complementClause: [{ rel: ['xcomp', 'ccomp', 'acl'] }, { rel: 'csubj', where: isExtraposed }],
      adverbialClause: { rel: 'advcl' },
      ...CLOSING,
    },
  };
}
