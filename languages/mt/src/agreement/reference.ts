import { ownSubject, resolveConjuncts, type Word } from '@kelma/core/plugin';
import { PLURAL_COLLECTIVES } from '../lexicon/nouns.ts';
import { SUBJECT_CONTROL, withoutHelpingVowel } from '../lexicon/verbs.ts';
import { HE, PERSONS, type Person, personIndex } from '../morphology/persons.ts';

const ONE = /^-?1$|^wieħed$/;

// Ir-raġel u l-mara *kitbu*; ir-raġel jew il-mara *kitbet*.
const resolve = resolveConjuncts({ alternatives: ['jew', 'imma', 'iżda'] });

const isSeveral = ({ lemma, Class }: Word): boolean => !ONE.test(lemma) && Class !== 'late';

function isCounted(noun: Word): boolean {
  return noun.all('nummod').some(isSeveral) || noun.all('det').some(({ lemma }) => lemma === 'kemm-il');
}

/** What one noun or pronoun stands for. *Ħdax-il tifel* and *jumejn* are plural; the collective *tuffieħ* is "he". */
export function ownReference(word: Word): Person {
  const isCollective = word.Number === 'Coll';
  if (isCollective && !PLURAL_COLLECTIVES.has(word.lemma)) return HE;
  return PERSONS[isCollective || isCounted(word) ? 6 : personIndex(word)] as Person;
}

/** The person, number and gender of a whole phrase, which a verb or pronoun takes from it. */
export function referenceOf(phrase: Word | undefined): Person {
  if (!phrase || phrase.base === 'csubj') return HE;
  if (!phrase.find('conj')) return ownReference(phrase);
  const conjuncts = [phrase, ...phrase.all('conj')];
  const whole = resolve(conjuncts);
  return whole.Number === 'Plur' ? (PERSONS[personIndex(whole)] as Person) : ownReference(conjuncts.at(-1) as Word);
}

/** The object that does what the next verb says: *qal lit-tifla tikteb*, *ħallieha tmur*. */
function controllingObject(governor: Word): Word | undefined {
  if (SUBJECT_CONTROL.has(withoutHelpingVowel(governor.lemma))) return undefined;
  return governor.find('iobj') ?? governor.find('obj');
}

/** Whom a verb or predicate is about. There is no infinitive, so each verb of a chain agrees: *trid tikteb*. */
export function doerOf(word: Word): Word | undefined {
  let clause = word.base === 'aux' || word.base === 'cop' ? word.head : word;
  while (clause) {
    const subject = ownSubject(clause);
    if (subject) return subject;
    const { base, head }: Word = clause;
    if (!head || base === 'csubj') return undefined;
    // Il-ktieb faċli biex *taqra*: the book is not the reader.
    if (base === 'xcomp' && (head.lemma === 'faċli' || head.lemma === 'diffiċli')) return undefined;
    if (base === 'amod' || (base === 'acl' && clause.Class !== 'purpose')) return head;
    const controller =
      base === 'xcomp' ? (clause.upos === 'ADJ' ? head.find('obj') : controllingObject(head)) : undefined;
    if (controller) return controller;
    // A finite clause without a subject is impersonal: *qal li jagħmel ix-xita*.
    if (clause.Class === 'impersonal') return undefined;
    clause = head;
  }
  return undefined;
}

const YOU = PERSONS[1] as Person;

/** The person of whoever does what a verb says. */
export function subjectFeatures(word: Word): Person {
  const doer = doerOf(word);
  // *Huwa faċli tikteb*: with nobody to agree with, an infinitive speaks to "you".
  return doer === undefined && isForAnyone(word) ? YOU : referenceOf(doer);
}

function isForAnyone(word: Word): boolean {
  const clause = word.base === 'aux' ? (word.head as Word) : word;
  return clause.Clause === 'chained' && clause.head !== undefined;
}

/** *Jien għajjiena*: an adjective shows the gender that a verb in the first or second person doesn't. */
export function describedFeatures(word: Word): Person {
  const { Number: number, Gender } = subjectFeatures(word);
  return { Number: number, Gender: number === 'Plur' ? undefined : (Gender ?? doerOf(word)?.Gender) };
}
