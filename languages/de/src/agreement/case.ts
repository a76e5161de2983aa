import { type AgreementRule, isVerb, type Word } from '@kelma/core/plugin';
import { ADJECTIVE_CASES } from '../lexicon/adjectives.ts';
import { governedCase } from '../lexicon/prepositions.ts';
import { OBJECT_CASES } from '../lexicon/valency.ts';
import { COPULAS } from '../lexicon/verb-complements.ts';
import { wholeLemma } from '../lexicon/verbs.ts';
import { isTime, twoWayCase } from './two-way-prepositions.ts';

/** The preposition that gives a noun its case: the *zu* of *bis zu*. */
export function prepositionOf(noun: Word): Word | undefined {
  let found: Word | undefined;
  for (const word of noun.dependents) {
    if (word.base !== 'case') continue;
    if (!found || !noun.source || found.lemma === 'bis' || governedCase(found.lemma) === undefined) found = word;
    else if (governedCase(found.lemma) === 'none') found = word;
  }
  return found;
}

function caseAfter(preposition: Word, noun: Word): string | undefined {
  const governed = governedCase(preposition.lemma) ?? 'Dat';
  if (governed === 'two-way') return twoWayCase(noun, preposition.lemma.slice(preposition.lemma.lastIndexOf(' ') + 1));
  if (governed !== 'none') return governed;
  // *Bezeichnet ihn als einen Freund*, but *arbeitet als Lehrer*.
  const describesObject =
    preposition.lemma === 'als' && noun.rel !== 'obl:cmp' && noun.head?.find('obj')?.Reflex !== 'Yes';
  return describesObject && noun.head?.find('obj') ? 'Acc' : 'Nom';
}

/** *Er ist ein Narr*, *sie nennt ihn einen Narren*. */
function predicateCase(verb: Word): string {
  return verb.Voice === 'Pass' || COPULAS.has(verb.lemma) || !verb.find('obj') ? 'Nom' : 'Acc';
}

/** One treebank makes what there is the subject of *es gibt*. */
export function isThereIs(verb: Word): boolean {
  return verb.lemma === 'geben' && verb.source !== undefined && verb.find('expl')?.lemma === 'es';
}

/** The case that a noun or pronoun has from its preposition or its role. Nothing, where it shares its head's. */
export function caseOf(noun: Word): string | undefined {
  const { head } = noun;
  const preposition = prepositionOf(noun);
  if (preposition) return caseAfter(preposition, noun);
  if (!head || noun.Clause !== undefined) return 'Nom';
  switch (noun.base) {
    case 'obj':
      return noun.source ? (OBJECT_CASES.get(wholeLemma(head)) ?? 'Acc') : 'Acc';
    case 'iobj':
      return 'Dat';
    case 'obl':
      if (noun.rel === 'obl:arg') return OBJECT_CASES.get(head.lemma) ?? 'Dat';
      if (isTime(noun) || noun.rel === 'obl:tmod' || noun.find('nummod')) return 'Acc';
      return isVerb(head) ? (noun.source ? 'Dat' : 'Acc') : (ADJECTIVE_CASES.get(head.lemma) ?? 'Acc');
    case 'amod':
      return undefined;
    case 'nmod':
    case 'det':
      return noun.source && noun.upos === 'NOUN' && !noun.find('det') && !noun.find('amod') ? undefined : 'Gen';
    case 'xcomp':
      return predicateCase(head);
    case 'expl':
      return noun.Reflex === 'Yes' ? 'Acc' : 'Nom';
    case 'nsubj':
      return isThereIs(head) && noun.lemma !== 'es' ? 'Acc' : 'Nom';
    case 'conj':
    case 'appos':
    case 'flat':
    case 'compound':
      return undefined;
    default:
      return 'Nom';
  }
}

const nominal = ['NOUN', 'PROPN', 'PRON'] as const;
const sharing = ['conj', 'appos', 'flat', 'compound', 'nmod', 'det', 'amod'] as const;

export const caseRules: readonly AgreementRule[] = [
  {
    // *Der Mann* sieht *den Hund* mit *dem Fernglas*.
    name: 'a noun has its Case from its preposition or its role',
    word: { upos: nominal, Case: null },
    gets: (noun) => ({ Case: caseOf(noun) }),
  },
  {
    // Mit Anna, *meiner Chefin*, und *dem Gast*.
    name: 'a conjunct or apposition takes Case from its head',
    word: { upos: nominal, rel: sharing, Case: null },
    takes: ['Case'],
    from: 'head',
  },
  { name: 'any other noun is nominative', word: { upos: nominal, rel: sharing, Case: null }, gets: { Case: 'Nom' } },
];
