import {
  type ChainReading,
  type ClauseChange,
  type ClauseRequest,
  type Editing,
  type Features,
  type GivenClause,
  masculineOf,
  Word,
} from '@kelma/core/plugin';
import { isThereIs, wholeLemma } from '../agreement/case.ts';
import { doerOf } from '../agreement/subjects.ts';
import { feminineOf } from '../lexicon/feminines.ts';
import { nounOf } from '../lexicon/nouns.ts';
import { PERSONAL_PRONOUNS, personalLemma } from '../lexicon/pronouns.ts';
import { MODALS } from '../lexicon/valency.ts';
import { usualConjugation } from '../lexicon/verbs.ts';
import { inflectNoun } from '../morphology/nouns.ts';
import { inflectVerb } from '../morphology/verbs.ts';
import { isNegative, negate } from './negation.ts';
import { passive } from './roles.ts';
import { verbChain } from './verb-chain.ts';

const OUTSIDE = /^(?:punct|cc|discourse|vocative|dislocated|parataxis|conj)$/;

/** Without its last umlaut. */
const withoutUmlaut = (form: string): string =>
  form
    .normalize('NFD')
    .replace(/\u0308(?!.*\u0308)/, '')
    .normalize('NFC');

/** A tagger leaves a plural that it doesn't know as its own lemma: *Spezialwünsche*. */
function findSingular(plural: Word, form: string): void {
  const stems = ['', 'n', 'e', 's', 'en', 'er', 'nen', 'ern'].flatMap((ending) =>
    form.endsWith(ending) ? form.slice(0, form.length - ending.length) : [],
  );
  for (const lemma of stems.flatMap((stem) => [stem, withoutUmlaut(stem)])) {
    if (lemma === form || lemma.length < 3 || !nounOf(lemma).isSure) continue;
    const noun = new Word(lemma, 'NOUN', 'dep').assign({
      Number: 'Plur',
      Case: plural.Case,
      Gender: nounOf(lemma).gender,
    });
    if (inflectNoun(noun) !== form) continue;
    Object.assign(plural, { lemma, form: '' });
    return;
  }
}

/** And a verb: *gehörte*, *diffundiert*. A weak one gives its infinitive away. */
function findInfinitive(verb: Word, form: string): void {
  const lemma = form
    .replace(/(?<=..)(?:e?te?|e)$/, 'en')
    .replace(/(?<=..e[lr])en$/, (ending, at) => (form.startsWith('ier', at - 3) ? ending : 'n'));
  const inflected = new Word(lemma, 'VERB', 'dep').assign(verb.features());
  if (lemma !== form && inflectVerb(inflected) === form) Object.assign(verb, { lemma, form: '' });
}

// A plural shows no gender, so a tagger guesses one; the singular needs the right one.
function readForm(word: Word, form: string): void {
  if (word.upos === 'VERB' && word.lemma === form && word.form !== '') findInfinitive(word, form);
  // Ein *anderer* Arzt, *andere* Ärzte: it doesn't take the place of the article.
  if (word.rel === 'det' && /^(?:anderer|solcher)$/.test(word.lemma)) word.rel = 'det:predet';
  if (word.upos !== 'NOUN' || word.Number !== 'Plur') return;
  if (word.lemma === form && (word.form !== '' || inflectNoun(word) !== form)) findSingular(word, form);
  const noun = nounOf(word.lemma);
  const isAdjectival = noun.declension('Masc').adjectivalStem !== undefined;
  if (noun.isSure && noun.gender && !isAdjectival && !noun.hasGender(word.Gender ?? '')) word.Gender = noun.gender;
}

// Ich freue *mich*: some treebanks call only *sich* a reflexive.
function markReflexives(head: Word): void {
  const subject = doerOf(head);
  if (subject?.Person !== '1' && subject?.Person !== '2') return;
  for (const word of head.dependents) {
    const isSame =
      word !== subject && word.upos === 'PRON' && word.Person === subject.Person && word.Number === subject.Number;
    if (isSame && word.Poss !== 'Yes' && subject.lemma !== 'Sie' && (word.Case === 'Acc' || word.Case === 'Dat'))
      word.assign({ Reflex: 'Yes' }).lemma = 'sich';
  }
}

// The text shows where the finite verb is, and what stands before it.
function observe({ head, finite }: GivenClause): void {
  for (const word of head.dependents) {
    if (word.place === 'front') word.place = undefined;
    if (word.Class === 'topic') word.Class = undefined;
  }
  markReflexives(head);
  if (!finite) return;
  const before = head.dependents.filter((word) => word.position < finite.position && !OUTSIDE.test(word.base));
  const precedesItsVerb = finite !== head && finite.position < head.position && finite.Class !== 'leading';
  if (head.Clause === 'last' && !precedesItsVerb) return;
  // A relative clause or a conjunct that was not known for one.
  const isLast =
    finite === head
      ? before.length > 2 && head.head !== undefined && !head.find('compound:prt')
      : !precedesItsVerb && before.length > 1 && head.head !== undefined;
  const topic = before.toSorted((a, b) => a.position - b.position).at(-1);
  // … und *spricht* von Ausnahmen: the subject that it shares is first.
  const sharesFirst = head.base === 'conj' && !head.find('nsubj');
  head.Clause = isLast ? 'last' : topic || sharesFirst ? 'second' : 'first';
  if (topic && !isLast && topic.Class !== 'wh') topic.Class = 'topic';
}

// *Wird* gelesen worden *sein*: the future perfect of *gelesen worden*.
function readChain({ head, verbs, finite }: GivenClause, change: ClauseChange): ChainReading | undefined {
  if (!finite || change === 'negation' || change === 'question') return undefined;
  const request: ChainReading['request'] = { tense: finite.Tense === 'Past' ? 'past' : 'present' };
  const spent: Word[] = [];
  const spend = (test: (verb: Word) => boolean): Word | undefined => {
    const verb = verbs.find(
      (each) => each.base === 'aux' && each.rel !== 'aux:pass' && !spent.includes(each) && test(each),
    );
    if (verb) spent.push(verb);
    return verb;
  };
  const has = (form: string): boolean => verbs.some((verb) => verb.VerbForm === form && !spent.includes(verb));
  const isRemote = finite.Mood === 'Sub' && finite.Tense === 'Past';
  if (finite.lemma === 'werden' && has('Inf') && spend((verb) => verb === finite)) request.tense = 'future';
  if (isRemote) request.tense = 'conditional';
  const modal = verbs.find((verb) => verb.base === 'aux' && MODALS.has(verb.lemma));
  // In *muss gelesen haben* the perfect is under the modal, and stays there.
  const isOuter = (verb: Word): boolean =>
    modal?.VerbForm !== 'Fin' && (verb.lemma === 'haben' || verb.lemma === 'sein');
  if ((has('Part') || modal) && spend(isOuter)) request.perfect = true;
  if (modal && spend((verb) => verb === modal))
    request.modal = modal.lemma === 'mögen' && isRemote ? 'möchten' : modal.lemma;
  const werden = verbs.find(({ rel, lemma }) => rel === 'aux:pass' && lemma === 'werden');
  // Under another auxiliary that stays, the passive stays too.
  request.passive = werden !== undefined && verbs.length === spent.length + 2 && head.upos === 'VERB';
  if (werden && request.passive) spent.push(werden);
  const rest = verbs.filter((verb) => !spent.includes(verb));
  const verb =
    rest.find((each) => each === finite) ??
    rest.find((each) => each.base === 'aux' && each.rel !== 'aux:pass') ??
    rest.find((each) => each !== head) ??
    head;
  return { request, spent: [...spent, ...joinParticle(head)], verb };
}

/** Ruft … *an* is a form of *anrufen*, whose particle syntax splits off where it must. */
function joinParticle(verb: Word): Word[] {
  const particle = verb.find('compound:prt');
  const lemma = wholeLemma(verb);
  if (!particle || usualConjugation(lemma).particle !== particle.lemma) return [];
  verb.lemma = lemma;
  return [particle];
}

// *Kam* sie gestern? *Der Mann* wird gesehen.
function release({ head, finite }: GivenClause, change: ClauseChange): Word[] {
  const topic = head.dependents.find(({ Class }) => Class === 'topic');
  if (change === 'voice' && topic?.base === 'nsubj' && head.Voice !== 'Pass') topic.Class = undefined;
  if (change !== 'question' || head.Clause !== 'second' || !topic || !finite) return [];
  head.Clause = 'first';
  topic.Class = undefined;
  // *Wenn es regnet,* bleiben wir? *Von 1860 bis 1864* is two phrases in one position.
  if (topic.base === 'advcl' || topic.base === 'ccomp') topic.place = 'front';
  if (topic.place === 'front') return [];
  const opening = head.dependents.filter(
    (word) => word === topic || (word.position < finite.position && /^(?:obl|advmod)$/.test(word.base)),
  );
  for (const word of opening) {
    if (word.base === 'nmod') word.rel = 'obl';
    if (word.base === 'obl' || word.base === 'advmod') word.Class = 'early';
  }
  return opening;
}

function changePronoun(word: Word, features: Features): boolean {
  if (word.upos !== 'PRON' || word.Poss === 'Yes' || !PERSONAL_PRONOUNS.has(word.lemma)) return false;
  const isFormal = word.lemma === 'Sie' || word.get('Polite') === 'Form';
  // *Sie* is one person or several.
  if (isFormal && (features.Person ?? '2') === '2') return true;
  word.assign({ ...features, Polite: undefined });
  if (word.Person === '3' && word.Number !== 'Plur') word.Gender ??= 'Masc';
  word.lemma = personalLemma(word.Person, word.Number, word.Gender);
  return true;
}

function nounInGender({ lemma }: Word, gender: string): string | undefined {
  const noun = nounOf(lemma);
  if (noun.gender === gender || (noun.isSure && noun.hasGender(gender))) return lemma;
  const feminine = (each: string): string | undefined =>
    nounOf(each).isPerson && nounOf(each).gender === 'Masc' ? feminineOf(each) : undefined;
  if (gender === 'Fem') return feminine(lemma);
  const masculine = (form: string): string | undefined =>
    masculineOf(form, ['', 'e', 'mann'], (each) =>
      nounOf(each).isSure && feminine(each) === lemma ? form : undefined,
    );
  return gender === 'Masc' ? (masculine(withoutUmlaut(lemma)) ?? masculine(lemma)) : undefined;
}

/** A new auxiliary is ranked in the cluster as those of the treebank are: gesehen *werden wird*. */
function joinCluster(verb: Word): void {
  for (const auxiliary of verb.all('aux')) auxiliary.source ??= verb.source;
}

const NEGATIVE = /^(?:nichts?|nie(?:mals|mand)?)$/;

// Es gibt *keinen* Grund; hier besteht *keine* Gefahr.
function negateWhatExists(verb: Word, request: ClauseRequest): void {
  const subject = verb.find('nsubj');
  const isNew = subject !== undefined && subject.Class !== 'topic' && subject.find('det')?.lemma === 'ein';
  request.existential = isThereIs(verb) || (isNew && !verb.find('obj') && !verb.find('xcomp'));
  negate(verb, request);
}

const STTS_FORMS: Readonly<Record<string, string>> = { Fin: 'FIN', Inf: 'INF', Part: 'PP' };

export const editing: Editing = {
  observe,
  readChain,
  release,
  isNegated: (head) =>
    head.find('det')?.lemma === 'kein' ||
    head.dependents.some(
      (word) =>
        word.base !== 'conj' &&
        (isNegative(word) ||
          [word, ...(word.upos === 'ADV' ? word.dependents : [])].some(({ lemma }) => NEGATIVE.test(lemma))),
    ),
  rules: { chain: [verbChain, joinCluster], negation: [negateWhatExists], question: [], voice: [passive, verbChain] },
  genericSubject: 'man',
  readForm,
  changePronoun,
  nounInGender,
  quantifiers: 'jeder alle, - beide, - mehrere, - einige, - etliche, - viel, - zahlreich, - sämtlich, - meist',
  singularArticle: 'ein',
  retag: ({ VerbForm = '' }, xpos) =>
    xpos.replace(/(?<=^V[VAM])(?:FIN|INF|PP)$/, (form) => STTS_FORMS[VerbForm] ?? form),
};
