import { type AgreementRule, resolveConjuncts, type Word, wordSet } from '@kelma/core/plugin';
import { finiteSubject, romanceAgreement } from '@kelma/romance';
import { SUBJUNCTIVE_AFTER } from '../lexicon/verbs.ts';
import { perfectAgreesWith } from './participles.ts';

const alternatives = ['ou', 'mais'];

const isVous = (word: Word | undefined): boolean =>
  (word?.PronType === 'Rel' ? word.antecedent : word)?.lemma === 'vous';

/** *Ce sont* les filles, *ce sont* eux; but *c'est* nous. */
const isThirdPerson = (focus: Word): boolean =>
  [focus, ...focus.all('conj')].every(({ Person }) => Person !== '1' && Person !== '2');

const rules: AgreementRule[] = [
  {
    name: 'the copula after ce agrees with a plural noun',
    word: {
      rel: 'cop',
      VerbForm: 'Fin',
      head: { upos: 'NOUN', Number: 'Plur', has: { rel: ['nsubj', 'expl'], lemma: 'ce' }, lacks: { rel: 'case' } },
    },
    gets: { Number: 'Plur' },
  },
  {
    // Vous *êtes* arrivée.
    name: 'a verb is plural after vous, also for one person',
    word: { upos: ['VERB', 'AUX'], VerbForm: 'Fin', Number: null, where: (verb) => isVous(finiteSubject(verb)) },
    gets: { Number: 'Plur' },
  },
  {
    // Marie parle-t-*elle* ?
    name: 'the pronoun that repeats a subject takes its Gender and Number',
    word: { rel: 'expl', upos: 'PRON', Class: 'inverted', where: ({ lemma }) => lemma === 'il' },
    takes: ['Gender', 'Number'],
    from: (pronoun) => pronoun.antecedent,
    coordinated: resolveConjuncts({ alternatives, mixedGender: 'Masc' }),
  },
];

export const agreement: readonly AgreementRule[] = romanceAgreement({
  alternatives,
  perfectAuxiliaries: ['avoir', 'être'],
  beforeGerund: 'en',
  subjunctiveAfter: SUBJUNCTIVE_AFTER,
  perfectAgreesWith,
  cleftAgreesWith: isThirdPerson,
  promising: wordSet('promettre jurer menacer sembler paraître'),
  rules,
});
