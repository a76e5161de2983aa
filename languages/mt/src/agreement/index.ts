import type { AgreementRule, Pattern, Word, WordTest } from '@kelma/core/plugin';
import { PERSONS, type Person } from '../morphology/persons.ts';
import { doerOf, ownReference, referenceOf } from './reference.ts';

/** A treebank without lemmas gives its words inflected. */
const uninflected: Pattern = { where: (word) => word.form === '' };

function verbWhere(test: WordTest): Pattern {
  return { upos: ['VERB', 'AUX'], where: (word) => word.form === '' && test(word) };
}

const YOU = PERSONS[1] as Person;

function subjectFeatures(word: Word): Person {
  const doer = doerOf(word);
  // *Huwa faċli tikteb*: with nobody to agree with, an infinitive speaks to "you".
  return doer === undefined && isForAnyone(word) ? YOU : referenceOf(doer);
}

function isForAnyone(word: Word): boolean {
  const clause = word.base === 'aux' ? (word.head as Word) : word;
  return clause.Clause === 'chained' && clause.head !== undefined;
}

/** A dual takes the plural, and most collectives the singular. */
function nounFeatures(word: Word): Person | undefined {
  const noun = word.head;
  if (!noun) return undefined;
  if (noun.Number === 'Coll') return withoutPerson(ownReference(noun));
  return { Gender: noun.Gender, Number: noun.Number === 'Plur' || noun.Number === 'Dual' ? 'Plur' : 'Sing' };
}

/** *Jien għajjiena*: an adjective shows the gender that a verb in the first or second person doesn't. */
function describedFeatures(word: Word): Person {
  const { Number: number, Gender } = subjectFeatures(word);
  return { Number: number, Gender: number === 'Plur' ? undefined : (Gender ?? doerOf(word)?.Gender) };
}

function withoutPerson({ Number: number, Gender }: Person): Person {
  return { Number: number, Gender };
}

export const agreement: readonly AgreementRule[] = [
  {
    // L-ittra ġiet *miktuba*; il-kotba *miktubin* minnu.
    name: 'a participle takes Number and Gender from what it describes',
    word: verbWhere(({ VerbForm }) => VerbForm === 'Part'),
    gets: describedFeatures,
  },
  {
    name: 'a verb takes Person, Number and Gender from its subject',
    word: verbWhere(({ VerbForm, Class, Mood }) => VerbForm !== 'Part' && Class !== 'invariable' && Mood !== 'Imp'),
    gets: (word) => (word.Person !== undefined && word.Number === 'Plur' ? undefined : subjectFeatures(word)),
  },
  {
    name: 'an imperative takes Number from its subject',
    word: verbWhere(({ Mood }) => Mood === 'Imp'),
    gets: (word) => ({ Person: '2', Number: referenceOf(doerOf(word)).Number }),
  },
  {
    // Karozza *ġdida*; karozza *waħda*.
    name: 'a modifier takes Number and Gender from its noun',
    word: [
      { rel: 'amod', upos: 'ADJ', ...uninflected },
      { rel: 'nummod', lemma: ['1', 'wieħed'], ...uninflected },
    ],
    gets: nounFeatures,
  },
  {
    // *Din* il-mara; il-kotba *kollha*; *dawn* il-ħdax-il ktieb.
    name: 'a determiner takes Number and Gender from what its noun stands for',
    word: {
      rel: 'det',
      where: ({ lemma, form }) => form === '' && (lemma === 'dan' || lemma === 'dak' || lemma === 'kollu'),
    },
    gets: (word) => withoutPerson(ownReference(word.head as Word)),
  },
  {
    name: 'an adjective agrees as the one that it is joined to',
    word: { upos: 'ADJ', rel: 'conj', head: { upos: 'ADJ' }, lacks: { rel: 'nsubj' }, ...uninflected },
    takes: ['Number', 'Gender'],
    from: 'head',
  },
  {
    // Id-dar *kbira*; żeba' d-dar *ħamra*; waslet *għajjiena*.
    name: 'a predicate takes Number and Gender from its subject',
    word: { upos: 'ADJ', not: { rel: 'amod' }, ...uninflected },
    gets: describedFeatures,
  },
  {
    // *Lilha nnifisha*; *għadni* hawn; marret *waħedha*.
    name: 'a reflexive takes its suffix from the subject',
    word: [
      { upos: 'PRON', Reflex: 'Yes', ...uninflected },
      { upos: ['ADV', 'ADJ'], lemma: ['għadu', 'waħdu', 'qisu', 'donnu'], ...uninflected },
    ],
    gets: (word) => subjectFeatures(clauseOf(word)),
  },
];

function clauseOf(word: Word): Word {
  let clause = word;
  while (clause.head && clause.upos !== 'VERB' && clause.upos !== 'AUX') clause = clause.head;
  return clause;
}
