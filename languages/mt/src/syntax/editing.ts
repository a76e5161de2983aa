import {
  type ChainReading,
  type ClauseChange,
  type Editing,
  type Features,
  type GivenClause,
  masculineOf,
  type Word,
  wordSet,
} from '@kelma/core/plugin';
import { nounFacts } from '../lexicon/nouns.ts';
import { PERSONAL_PRONOUNS, personalPronoun } from '../lexicon/pronouns.ts';
import { feminineOf } from '../morphology/feminines.ts';
import { copula } from './copula.ts';
import { command } from './imperative.ts';
import { hasNegativeWord, negate } from './negation.ts';
import { passive } from './roles.ts';
import { verbChain } from './verb-chain.ts';

const FUTURE = wordSet('se ser sa');
const NEGATORS = wordSet('ma mhux mhu');

const isParticle = ({ lemma }: Word): boolean => FUTURE.has(lemma) || lemma === 'qed';

// *Se* and *qed* have no forms, but a clause that starts with one is finite all the same.
function observe({ verbs }: GivenClause): void {
  for (const verb of verbs.filter(isParticle)) verb.assign({ VerbForm: undefined, Class: 'invariable' });
}

// *Kienet qed* tikteb: the past progressive of *kiteb*.
function readChain({ head, verbs, finite }: GivenClause, change: ClauseChange): ChainReading | undefined {
  // A copula that is not said has yet to become so.
  if (!finite || change === 'verb' || (change === 'question' && finite.source)) return undefined;
  const markers = verbs.filter(
    (verb) => verb.base === 'aux' && verb.rel !== 'aux:pass' && (isParticle(verb) || verb.lemma === 'kien'),
  );
  const negators = head.dependents.filter(
    ({ lemma, base }) => NEGATORS.has(lemma) && (base === 'advmod' || base === 'aux'),
  );
  const verb = verbs.find((each) => !markers.includes(each) && !negators.includes(each)) ?? finite;
  const has = (test: (marker: Word) => boolean): boolean => markers.some(test);
  const hasKien = has(({ lemma, Aspect }) => lemma === 'kien' && Aspect !== 'Imp');
  const isPerfect = verb.Aspect === 'Perf';
  const request: ChainReading['request'] = {
    tense: has(({ lemma }) => FUTURE.has(lemma)) ? 'future' : hasKien || isPerfect ? 'past' : 'present',
    perfect: isPerfect && has(({ lemma }) => lemma === 'kien'),
    aspect: has(({ lemma }) => lemma === 'qed') ? 'progressive' : hasKien && !isPerfect ? 'imperfective' : undefined,
    negated: negators.length > 0 || verbs.some(({ Polarity, lemma }) => Polarity === 'Neg' || NEGATORS.has(lemma)),
  };

  // *Hu* and *mhux* are the present of *kien*.
  if (verb.base === 'cop' && (PERSONAL_PRONOUNS.has(verb.lemma) || NEGATORS.has(verb.lemma))) verb.lemma = 'kien';
  for (const each of verbs) each.Polarity = undefined;
  return { request, spent: [...markers, ...negators].filter((word) => word !== verb), verb };
}

function changePronoun(word: Word, features: Features): boolean {
  if (word.upos !== 'PRON' || !PERSONAL_PRONOUNS.has(word.lemma)) return false;
  word.lemma = personalPronoun(word.assign(features));
  return true;
}

/** Their feminines are other words: *mara*, *omm*. */
const SUPPLETIVE = ['raġel', 'missier', 'iben', 'ħu', 'sultan', 're'];

function nounInGender({ lemma }: Word, gender: string): string | undefined {
  const feminine = (noun: string): string | undefined => {
    const facts = nounFacts(noun);
    return facts.isPerson && facts.gender === 'Masc' ? feminineOf(noun) : undefined;
  };
  if (nounFacts(lemma).gender === gender) return lemma;
  if (gender === 'Fem') return feminine(lemma);
  if (gender !== 'Masc') return undefined;
  // *Tifla* has lost the vowel of *tifel*.
  return (
    SUPPLETIVE.find((noun) => feminine(noun) === lemma) ??
    masculineOf(lemma, ['', 'u', 'ur', `e${lemma.at(-2)}`], feminine)
  );
}

export const editing: Editing = {
  observe,
  readChain,
  isNegated: (head) =>
    hasNegativeWord(head) || head.dependents.some(({ lemma, base }) => NEGATORS.has(lemma) && base !== 'conj'),
  rules: {
    chain: [verbChain, command, copula, negate],
    negation: [],
    question: [],
    voice: [passive, verbChain],
  },
  unsaidCopula: 'kien',
  dropsSubjects: true,
  changePronoun,
  nounInGender,
  quantifiers: 'kull -, - ħafna, - bosta, - diversi',
};
