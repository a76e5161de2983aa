import type { AgreementRule, Pattern } from '@kelma/core/plugin';
import { caseOf } from './case.ts';
import { agreeingSubject, coordinated, doerOf, inForm } from './subjects.ts';

const nominal = ['NOUN', 'PROPN', 'PRON'] as const;
const finite: Pattern = { upos: ['VERB', 'AUX'], VerbForm: 'Fin' };
const reflexive: Pattern = { upos: 'PRON', lemma: 'sich', Person: null };
const sharing = ['conj', 'appos', 'flat', 'compound', 'nmod', 'det', 'amod'] as const;
const nounFeatures = ['Case', 'Number', 'Gender'];

export const agreement: readonly AgreementRule[] = [
  {
    // Der Mann, *dem* ich helfe.
    name: 'a relative pronoun takes Gender and Number from its noun',
    word: { upos: ['PRON', 'DET'], PronType: 'Rel' },
    takes: ['Gender', 'Number'],
    from: 'antecedent',
  },
  {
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
  {
    name: 'a number or a plural quantifier is plural',
    word: [
      { upos: 'NUM', rel: 'nsubj', not: { lemma: ['1', 'ein', 'eins'] }, where: ({ canned }) => !canned },
      { upos: 'NOUN', rel: 'nsubj', Number: null, has: { rel: 'nummod', not: { lemma: ['1', 'ein'] } } },
    ],
    gets: { Number: 'Plur' },
  },
  {
    // *Dem kleinen* Kind.
    name: 'a determiner, number or attribute takes Case, Number and Gender from its noun',
    word: [
      { rel: 'det', upos: ['DET', 'ADJ'] },
      { rel: ['amod', 'nummod'], place: [null, 'before'] },
      { rel: 'conj', upos: ['ADJ', 'VERB', 'AUX', 'DET'], head: { rel: ['amod', 'det'] } },
    ],
    takes: nounFeatures,
    from: 'head',
  },

  {
    // Ich versuche, *mich* zu erinnern.
    name: 'a reflexive pronoun takes Person and Number from the one who acts',
    word: reflexive,
    takes: ['Person', 'Number'],
    from: ({ head }) => head && inForm(doerOf(head)),
    coordinated,
  },

  {
    name: 'a finite verb takes Person and Number from its subject',
    word: finite,
    takes: ['Person', 'Number'],
    from: (verb) => inForm(agreeingSubject(verb)),
    coordinated,
  },
  { name: 'a finite verb is otherwise third person singular', word: finite, gets: { Person: '3', Number: 'Sing' } },
];
