import { antecedentOf } from '../../agreement/sources.ts';
import { isMass } from '../../lexicon/entry.ts';
import { subjectOf } from '../../syntax/control.ts';
import { firstConjunct, isNoun, isPerson, isVerb, ownSubject } from '../../syntax/roles.ts';
import { subtree, type Word } from '../../tree/word.ts';
import { clauseAt, type Draft } from '../draft.ts';
import { agrees } from '../revision/agreement.ts';
import { sharers } from './clauses.ts';
import { isCountedBy } from './determiners.ts';
import { type Feature, featureOf, hasOneNumber, setFeature } from './features.ts';
import { refuseFixedReferent } from './fixed-referents.ts';
import { possessivesFor, setPossessor } from './possessives.ts';

/**
 * Sets a feature of a noun or pronoun, or of the subject that only a verb shows, and of the other words for the same
 * person or thing. Without `same`, those are the subject's possessives and unsaid subjects.
 */
export function changeReferent(draft: Draft, word: Word, name: Feature, value: string, same?: readonly Word[]): void {
  if (agrees(word) && word.get(name) === value) return;
  const target = agrees(word) ? unsaidSubject(draft, word, name) : word;
  const old = featureOf(target, name);
  if (old !== value) refuseFixedReferent(draft, target, name, value);
  const others = same ?? [...possessivesFor(draft, target), ...repetitionsOf(draft, target)];
  const verbs =
    name === 'Gender' || (name === 'Person' && target.find('conj'))
      ? []
      : verbsOf(target).filter((verb) => (verb.get(name) ?? old) === old);
  const { lemma } = target;
  setFeature(draft, target, name, value);
  if (featureOf(target, name) === old && target.lemma === lemma && !same) return;
  for (const other of others) {
    if (other.Poss === 'Yes') setPossessor(draft, other, target);
    else if (!agrees(other)) changeReferent(draft, other, name, value, []);
  }
  if (name !== 'Person')
    for (const noun of draft.given)
      if (describes(draft, noun, target)) followAsDescription(draft, noun, name, value, old);
  if (featureOf(target, name) !== old) for (const verb of verbs) requireAgreement(draft, target, verb, name);
}

function unsaidSubject(draft: Draft, word: Word, name: Feature): Word {
  const source =
    isVerb(word) || word.find('cop')
      ? subjectOf(word)
      : word.base === 'det' || word.base === 'amod'
        ? word.head
        : undefined;
  if (source?.silent) return source;
  const feature = name.toLowerCase();
  return draft.refuse(
    word,
    source ? `has its ${feature} from ${draft.name(source)}: change that` : `has no ${feature} of its own`,
  );
}

/** The verbs that have to agree with a subject. One that has no features may be any of them. */
function verbsOf(subject: Word): Word[] {
  const { head } = subject;
  if (subject.base !== 'nsubj' || !head || head.find('nsubj:outer')) return [];
  return [clauseAt(head), ...sharers(head)]
    .flatMap(({ finite, verbs }) => finite ?? verbs.filter(({ source }) => !source?.lemma))
    .filter((verb) => !subject.find('conj') || verb.Number === 'Sing');
}

function requireAgreement(draft: Draft, subject: Word, verb: Word, name: Feature): void {
  const had = verb.get(name);
  const refuse = (): never =>
    draft.refuse(subject, `can't have that ${name.toLowerCase()}, since ${draft.name(verb)} can't follow`);
  if (verb.source?.lemma === undefined || (verb.form !== '' && had)) refuse();
  // *Vous*, *Sie* and *you* are one person or several.
  if (had && verb.Mood !== 'Imp' && subject.Person !== '2') draft.checks.push(() => verb.get(name) === had && refuse());
}

/** *Moi*, je pars; a loja abre, não [*ela*] fecha. */
function repetitionsOf(draft: Draft, subject: Word): Word[] {
  const { head } = subject;
  if (subject.base !== 'nsubj' || !head || subject.find('conj')) return [];
  const isAlike = (word: Word): boolean =>
    featureOf(word, 'Person') === featureOf(subject, 'Person') && word.Number === featureOf(subject, 'Number');
  return head.dependents.flatMap((word) => {
    if (word.base === 'dislocated' || word.base === 'nsubj')
      return word !== subject &&
        word.PronType === 'Prs' &&
        word.rel !== 'nsubj:outer' &&
        subject.rel !== 'nsubj:outer' &&
        isAlike(word)
        ? word
        : [];
    const unsaid = ownSubject(word);
    if (!unsaid?.silent || !isAlike(unsaid) || clauseAt(word).finite?.Mood === 'Imp') return [];
    // The third person of a verb may be impersonal (*há*, *chove*, *vende-se*), or report the sentence.
    const isSpeaker = featureOf(subject, 'Person') !== '3';
    const isPersonal = word.entry.passive !== false && !word.find('expl') && word.entry.class !== 'quoting';
    if (word.base === 'parataxis') return isSpeaker || isPersonal ? unsaid : [];
    const isSaidOfIt = isSpeaker || (word.Gender !== undefined && word.Gender === subject.Gender);
    return word.base === 'advcl' && draft.editing?.dropsSubjects && isSaidOfIt ? unsaid : [];
  });
}

/** The founder and *chairman* is here: the singular verb shows that the two nouns are one person. */
function isSecondTitle(noun: Word, target: Word): boolean {
  const isSubjectOfSingular = target.base === 'nsubj' && clauseAt(target.head as Word).finite?.Number === 'Sing';
  return (
    isSubjectOfSingular && noun.head === target && noun.base === 'conj' && noun.Kind === 'person' && !noun.find('det')
  );
}

/** She is *a teacher*; she works *as a teacher*; her sister, *a teacher*. */
function describes(draft: Draft, noun: Word, target: Word): boolean {
  if (noun.upos !== 'NOUN' || noun === target) return false;
  if (target.find('conj')) return isSecondTitle(noun, target);
  const first = noun.find('cop') || ownSubject(noun) ? noun : firstConjunct(noun);
  // Men earn more, and *women* less.
  if (isVerb(first)) return false;
  const { head, base } = first;
  // The room is clean, *great prices*; it is clean and *a pleasure*.
  if (first !== noun && first.upos !== 'NOUN' && (!noun.find('det') || noun.Kind !== 'person')) return false;
  const marker = noun.find('case') ?? first.find('case') ?? (first.find('cop') ? undefined : first.find('mark'));
  const isRole = marker && subtree(marker).some(({ lemma }) => draft.editing?.roleMarkers?.has(lemma));
  // *Like the others* and *as a result* say nothing of what someone is.
  if (marker && (!isRole || first.Kind !== 'person' || first.find('det')?.Definite === 'Def')) return false;
  let described: Word | undefined;
  if (first.find('aux') || first.find('cop') || ownSubject(first) || base === 'xcomp') described = subjectOf(first);
  // Er *als Arzt*, but not seine Arbeit *als Arzt*.
  else if (isRole && head && (isNoun(head) || head.upos === 'PRON') && !head.find('cop'))
    described = isPerson(head) || head.PronType === 'Prs' ? head : undefined;
  else if (base === 'appos' || base === 'flat' || (base === 'nmod' && first.Case !== 'Gen' && first.rel === 'nmod'))
    described = first.Kind === 'person' ? head : undefined;
  else if (isRole && head) {
    const object = head.find('obj') ?? head.find('iobj') ?? head.all('obl:arg').find((word) => !word.find('case'));
    described = object && object.Reflex !== 'Yes' && first.Case !== 'Nom' ? object : subjectOf(head);
  }
  return (described?.PronType === 'Rel' ? antecedentOf(described) : described) === target;
}

function followAsDescription(draft: Draft, noun: Word, name: Feature, value: string, old: string | undefined): void {
  if (noun.form !== '' || noun.source?.lemma === undefined) return;
  if (name === 'Gender') {
    if (isPerson(noun) && draft.editing?.nounInGender?.(noun, value)) setFeature(draft, noun, name, value);
    return;
  }
  // *It is time*, *it is their property* and *it is the best way* have no plural to match their subject's.
  const determiner = noun.all('det').at(-1) ?? noun.find('nmod:poss');
  const isOneOfMany = !isMass(noun.entry) && (determiner ? determiner.Definite === 'Ind' : noun.Number === 'Plur');
  if (noun.Number === old && (isPerson(noun) || isOneOfMany) && !hasOneNumber(noun) && !isCountedBy(noun))
    setFeature(draft, noun, name, value);
}
