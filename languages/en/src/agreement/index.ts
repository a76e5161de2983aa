import { type AgreementRule, type Pattern, resolveConjuncts, subjectOf, type Word } from '@kelma/core/plugin';
import { verbFormRules } from './verb-forms.ts';

// Mary and I *were* late; Mary or the twins *are* late.
const coordinated = resolveConjuncts({ alternatives: ['or', 'nor', 'but'] });

const personal: Pattern = { upos: 'PRON', PronType: 'Prs' };

/** *A lot of people are*, but *a lot of water is*. */
const QUANTIFYING = [
  'lot',
  'number',
  'couple',
  'majority',
  'rest',
  'plenty',
  'half',
  'percent',
  '%',
  'none',
  'some',
  'all',
  'most',
  'any',
];

function agreeingSubject(verb: Word): Word | undefined {
  const subject = subjectOf(verb);
  if (!subject || !QUANTIFYING.includes(subject.lemma)) return subject;
  const isNumberItself = subject.lemma === 'number' && subject.find('det')?.lemma !== 'a';
  const whole = subject.find('nmod');
  return !isNumberItself && whole?.find('case')?.lemma === 'of' ? whole : subject;
}

function hasSubject(verb: Word): boolean {
  const clause = verb.base === 'aux' || verb.base === 'cop' ? verb.head : verb;
  return subjectOf(verb) !== undefined || clause?.find('expl') !== undefined;
}

export const agreement: readonly AgreementRule[] = [
  ...verbFormRules,
  {
    // It was Mary and I who *were* late.
    name: 'the pronoun of a cleft takes Person and Number from its focus',
    word: { upos: 'PRON', PronType: 'Rel', where: ({ antecedent }) => antecedent?.base === 'xcomp' },
    takes: ['Person', 'Number'],
    from: 'antecedent',
    coordinated,
  },
  {
    name: 'a relative pronoun takes Person and Number from its noun',
    word: { upos: ['PRON', 'DET'], PronType: 'Rel' },
    takes: ['Person', 'Number'],
    from: 'antecedent',
  },
  {
    name: 'these and those take Number from their noun',
    word: { rel: 'det', lemma: ['this', 'that'] },
    takes: ['Number'],
    from: 'head',
  },
  {
    name: 'a plural quantifier is plural',
    word: [
      {
        upos: ['DET', 'ADJ', 'PRON'],
        rel: 'nsubj',
        lemma: ['many', 'few', 'several', 'both', 'some', 'most', 'other'],
      },
      { upos: 'NUM', rel: 'nsubj', not: { lemma: ['one', '1'] }, where: (word) => !word.canned },
    ],
    gets: { Number: 'Plur' },
  },
  {
    name: 'a finite verb takes Person and Number from its subject',
    word: { upos: ['VERB', 'AUX'], VerbForm: 'Fin' },
    takes: ['Person', 'Number'],
    from: agreeingSubject,
    coordinated,
  },
  {
    // A treebank's *Thank you* has no subject, and no *-s*.
    name: 'a subject is otherwise third person singular',
    word: { upos: ['VERB', 'AUX'], VerbForm: 'Fin', Mood: 'Ind', where: hasSubject },
    gets: { Person: '3', Number: 'Sing' },
  },
  {
    name: 'a pronoun takes its Case from its role',
    word: personal,
    gets: (word) => ({ Case: caseOf(word) }),
  },
];

/** *She* saw *him*. */
function caseOf(word: Word): string {
  if (word.Case) return word.Case;
  if (word.find('case')?.upos === 'ADP') return 'Acc';
  if (word.head && (word.base === 'conj' || word.base === 'appos')) return caseOf(word.head);
  return word.base === 'nsubj' || word.base === 'expl' || word.base === 'root' ? 'Nom' : 'Acc';
}
