import {
  CLITIC,
  commaSide,
  type EntryFinder,
  firstConjunct,
  hasQuestionMark,
  isVerb,
  WH,
  type Word,
  wordSet,
} from '@kelma/core/plugin';
import { AFTER_AUXILIARY, ASKING, ENCLITIC, INVERTED, LATE, romanceNormaliser, SUBJECT_FORM } from '@kelma/romance';
import { FULL_FORMS } from '../lexicon/before-vowels.ts';
import { ADVERB_PAIRS, INVERTING, ORDER_HINTS } from '../lexicon/order.ts';
import { AGREEING_WORDS, PRONOUNS } from '../lexicon/pronouns.ts';
import { ANY_POSSESSOR, AS_SPELT, HYPHENATED, NEGATED, REDUCED, WEAK_SUBJECT } from '../marks.ts';

/** A lemma that is a form has its hyphen and apostrophe: *-t-il*, *qu'*. */
function respell(given: string, word: Word): string {
  const lemma = given.replace(/^-(?:t-)?(?=.)/, '').replace('’', "'");
  if (lemma !== given && given.startsWith('-')) word.mark(HYPHENATED);
  return FULL_FORMS.get(lemma) ?? lemma;
}

function leansOnVerb(pronoun: Word, given: string): boolean {
  const { base, Case } = pronoun;
  if (pronoun.find('case') || pronoun.find('conj')) return false;
  if (pronoun.rel === 'expl:subj' || base === 'nsubj' || Case === 'Nom') return false;
  if (pronoun.find('cop')) return given === 'le' || pronoun.get('Emph') === 'No';
  if (base === 'expl') return pronoun.rel !== 'expl' || pronoun.Reflex === 'Yes' || Case === 'Acc';
  if (base === 'obj' || base === 'iobj' || pronoun.lemma === 'se') return true;
  return pronoun.get('Emph') === 'No' && base !== 'case' && base !== 'advmod' && base !== 'fixed';
}

function choosePossessive(word: Word): void {
  const person = word.get('Person[psor]');
  const number = word.get('Number[psor]');
  const possessor = PRONOUNS.all.find((row) => row.person === (person ?? '3') && row.number === (number ?? 'Sing'));
  if (person || number) word.lemma = possessor?.possessive ?? word.lemma;
  else if (word.source?.lemma === 'son') word.mark(ANY_POSSESSOR);
}

/** An aside with any other subject is no report of speech: *je* crois, *il* faut le dire. */
const isThirdParty = ({ base, Person }: Word): boolean => base === 'nsubj' && Person !== '1' && Person !== '2';

/** An aside with one of these says something of its own: cela *ne* change rien; il a reçu *un prix*; *(*Anne reste). */
const makesStatement = ({ base, upos, lemma, Class }: Word): boolean =>
  lemma === '(' || base === 'cop' || base === 'mark' || Class === 'negator' || (base === 'obj' && upos === 'NOUN');

/** *Dans quel cas* est-il utile: a heading has no question mark. */
function opensWithQuestion(clause: Word): boolean {
  const asks = (word: Word): boolean =>
    word.is(WH) && [word, ...word.all('det')].some(({ PronType }) => PronType === 'Int');
  return (
    firstConjunct(clause).base === 'root' &&
    clause.find('punct')?.lemma !== '!' &&
    [clause, ...clause.dependents].some(asks)
  );
}

/** *Peut-être* est-ce vrai; …, semble-t-il, …: the tree doesn't tell, so a model may choose. */
const mayInvert = (clause: Word): boolean =>
  clause.base === 'parataxis' ||
  (clause.base === 'root' && clause.all('advmod').some(({ lemma }) => INVERTING.has(lemma)));

/** Parle-t-*il* ? « Oui », dit-*il*, dit *Marie*. */
function markInversion(head: Word): void {
  const subjects = head.dependents.filter(({ base, rel }) => base === 'nsubj' || rel === 'expl:subj');
  const pronoun = subjects.find(
    (word) => word.dependents.length === 0 && (word.PronType === 'Prs' || word.lemma === 'on' || word.lemma === 'ce'),
  );
  const isQuoting =
    head.rel === 'parataxis:insert' && !head.dependents.some(makesStatement) && subjects.every(isThirdParty);
  const asks = (hasQuestionMark(head) || opensWithQuestion(head)) && !head.find('mark');
  // Marie parle-t-*elle*: the pronoun repeats the subject.
  const repeats = subjects.length > 1 && pronoun?.lemma !== 'ce' && subjects.every(({ base }) => base === 'nsubj');
  if (pronoun && (isQuoting || asks || repeats || pronoun.is(HYPHENATED))) pronoun.mark(INVERTED);
  else if (isQuoting && subjects[0]) subjects[0].mark(LATE);
  // Il existe *un remède*.
  else if (pronoun?.rel === 'expl:subj') head.find('nsubj')?.mark(LATE);
  const isWeak = pronoun && pronoun.rel !== 'nsubj:outer' && pronoun.get('Emph') !== 'Yes';
  if (isWeak && !pronoun.is(INVERTED) && !mayInvert(head)) pronoun.mark(WEAK_SUBJECT);
}

/** Le but est *de* gagner; c'est *pour* rire: UD makes the infinitive the head of the copula. */
const isOfPredicate = ({ lemma, size, head }: Word): boolean =>
  /^(?:de|à|pour|sans)$/.test(lemma) && size === 1 && head?.VerbForm === 'Inf' && head.find('cop') !== undefined;

const isStandard = (phrase: Word): boolean => (phrase.find('case') ?? phrase.find('mark'))?.lemma === 'que';

/** La semaine *prochaine*, vendredi *dernier*; but ces cinquante *dernières* années. */
function placeInTime(adjective: Word, noun: Word, lexicon: EntryFinder): void {
  const isOfCalendar =
    lexicon.entryOf(noun).class === 'calendar' &&
    noun.Number === 'Sing' &&
    !noun.find('nmod') &&
    (noun.find('det') ? noun.find('det')?.lemma === 'le' : noun.base === 'obl');
  if (isOfCalendar) adjective.place ??= 'after';
  else if (noun.find('nummod') && noun.Number === 'Plur') adjective.place ??= 'before';
}

/** Son *onzième* titre; une année *riche en surprises*, but les *mêmes* règles que nous. */
function placeAdjective(adjective: Word, noun: Word, lexicon: EntryFinder): void {
  const { lemma } = adjective;
  const isComplement = (word: Word): boolean => /^(?:obl|xcomp)$/.test(word.base) && word.size > 1 && !isStandard(word);
  if (lemma === 'dernier' || lemma === 'prochain') placeInTime(adjective, noun, lexicon);
  else if (lemma.endsWith('ième') && noun.upos === 'NOUN' && noun.find('det') && adjective.size === 1)
    adjective.place ??= 'before';
  else if (adjective.dependents.some(isComplement) && !adjective.find('advmod') && !adjective.find('punct'))
    adjective.place ??= 'after';
}

/** Pas *encore*, aujourd'hui *encore*, eux *aussi*. */
function followsItsHead({ lemma, head }: Word): boolean {
  if (!head || head.Clause || head.find('cop')) return false;
  return head.upos === 'PRON'
    ? lemma === 'aussi' && head.PronType !== 'Ind'
    : ADVERB_PAIRS.has(`${head.lemma} ${lemma}`);
}

const isSubjectPronoun = (word: Word | undefined): boolean =>
  word?.base === 'nsubj' && word.upos === 'PRON' && /^(?:ils?|elles?|lui|je|tu|on)$/.test(word.lemma);

function finish(word: Word, lexicon: EntryFinder): void {
  const { lemma, upos, base } = word;
  if (/oe/i.test(lemma)) word.mark(AS_SPELT);
  // De *quelques* minutes: *de* must not swallow the tree's own determiner. A mark would change what the model sees.
  if (upos === 'DET' && word.Definite === 'Ind') word.set('Said', 'Yes');
  if (upos === 'PRON') {
    if ((lemma === 'y' || lemma === 'en') && base !== 'fixed' && base !== 'case') word.mark(CLITIC);
    else if (word.rel === 'expl' && /^(?:ils?|elles?|ce)$/.test(lemma) && !word.is(CLITIC)) word.rel = 'expl:subj';
    if (lemma === 'il' && word.find('fixed')) word.mark(SUBJECT_FORM);
    if (word.is(HYPHENATED) && base !== 'nsubj' && base !== 'expl') word.unmark(HYPHENATED);
  } else if (upos === 'DET' && lemma === 'son') choosePossessive(word);
  else if (base === 'mark' && lemma.startsWith('est-ce ')) word.mark(ASKING);
  // Quelle *que* soit l'heure.
  else if (base === 'mark' && lemma === 'que' && word.head?.lemma === 'quel' && word.head.find('cop')?.Mood === 'Sub')
    word.mark(ASKING);
  // *Construite en 1900,* elle est classée.
  else if (base === 'acl' && word.VerbForm === 'Part' && isSubjectPronoun(word.head) && commaSide(word) === 'after')
    word.place ??= 'before';
  else if (word.head && base === 'amod') placeAdjective(word, word.head, lexicon);
  else if (base === 'advmod' && followsItsHead(word)) word.place ??= 'after';
  // Il est *aussi* grand que Marie.
  else if (lemma === 'aussi' && word.head?.upos === 'ADJ' && word.head.dependents.some(isStandard))
    word.Class = 'comparing';
  else if (base === 'mark' && isOfPredicate(word)) word.mark(AFTER_AUXILIARY);
  else if (upos === 'ADV' && /^-(?:ci|là)$/.test(lemma)) word.lemma = lemma.slice(1);
  else if (upos === 'ADV' && lemma === "n'") word.assign({ Class: 'negator' }).lemma = 'ne';
  if (word.dependents.length === 0 || !(isVerb(word) || word.Clause)) return;
  markInversion(word);
  const isNegated = word.dependents.some(({ Class }) => Class === 'negator');
  const hasPas = word
    .all('advmod')
    .some(({ lemma }) => lemma === 'pas' || lemma === 'jamais' || (isNegated && lemma === 'plus'));
  for (const each of word.dependents) {
    if (hasPas && (each.base === 'obj' || (each.is(LATE) && word.find('expl:subj')))) {
      // Pas *de* pain; but an article whose gender the tree gives keeps its form: pas *une* seule.
      for (const article of each.all('det')) (article.Gender ? article : article.mark(REDUCED)).mark(NEGATED);
    }
    if (isNegated && each.lemma === 'plus' && each.base === 'advmod') each.Class = 'negative';
    else if (word.Mood === 'Imp' && !isNegated && each.is(CLITIC)) each.mark(ENCLITIC);
  }
}

export const normalise: (word: Word, lexicon: EntryFinder) => void = romanceNormaliser({
  ...ORDER_HINTS,
  pronouns: PRONOUNS,
  agreeingWords: AGREEING_WORDS,
  whWords: wordSet('qui que quoi dont où lequel auquel duquel quel comment pourquoi combien'),
  articles: ['le', 'un', 'du'],
  copulas: ['être'],
  negator: 'ne',
  respell,
  isClitic: leansOnVerb,
  finish,
});
