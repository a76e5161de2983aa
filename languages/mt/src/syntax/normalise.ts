import { type Features, isVerb, type Word, wordSet } from '@kelma/core/plugin';
import { BEFORE_ARTICLE } from '../lexicon/prepositions.ts';
import { PERSONAL_PRONOUNS } from '../lexicon/pronouns.ts';
import { takesPronouns } from '../lexicon/verbs.ts';
import { INDIRECT_OBJECT, OBJECT } from '../morphology/persons.ts';
import { plainArticle } from '../orthography/article.ts';
import { plainForm } from '../orthography/undo.ts';
import { hasNegativeWord } from './negation.ts';
import { markClause, markModifier } from './order-marks.ts';
import { canSuffix, suffix } from './pronouns.ts';

/** What a tag of the Maltese treebank says, for input whose features say less. */
const TAG_FEATURES = new Map<string | undefined, Features>([
  ['PART_PASS', { VerbForm: 'Part' }],
  ['PART_ACT', { VerbForm: 'Part', Voice: 'Act' }],
]);

const BEFORE_IMPERFECT = wordSet("se ser sa ħa qed qiegħed seta' ried kellu");
const ARTICLES = wordSet('il l');

/** Brings a word of UD input, with a lemma or without, to what the rules expect. */
export function normalise(word: Word): void {
  const isInflected = word.form !== '';
  if (word.upos !== 'PROPN' && word.upos !== 'NOUN' && word.upos !== 'SYM' && word.upos !== 'PUNCT')
    resetFunctionWord(word);
  if (!isInflected) {
    if (isVerb(word)) normaliseVerb(word);
    else if (word.upos === 'PRON') normalisePronoun(word);
    if (word.dependents.length > 0) negate(word);
  }
  if (word.dependents.length === 0) return;
  for (const dependent of word.dependents) markModifier(dependent);
  markClause(word);
}

/** Orthography chooses among *il-*, *is-* and *l-*, or *fi* and *f'*, whichever the input has. */
function resetFunctionWord(word: Word): void {
  const isInflected = word.form !== '';
  const host = word.rel === 'case:det' || word.xpos?.endsWith('_DEF') ? BEFORE_ARTICLE.get(word.lemma) : undefined;
  const isArticle = word.upos === 'DET' && ARTICLES.has(word.lemma);
  const plain = host ? plainArticle(host) : isArticle ? 'il-' : plainForm(word.lemma);
  if (plain) word.lemma = plain;
  if (plain && isInflected) word.form = plain;
  if (word.lemma !== "x'" && word.lemma !== 'xi') return;
  // *X'ħin*: the treebank calls it a pronoun before a noun too.
  if (word.upos === 'DET' && (word.lemma === "x'" || word.PronType === 'Int')) word.upos = 'PRON';
  if (word.upos === 'PRON' && !isInflected) word.assign({ PronType: 'Int' }).lemma = 'xi';
}

function normaliseVerb(verb: Word): void {
  const implied = TAG_FEATURES.get(verb.xpos);
  if (implied) verb.fill(implied);
  if (verb.Voice === 'Pass' || verb.dependents.some(({ rel }) => rel === 'aux:pass')) verb.VerbForm ??= 'Part';
  verb.VerbForm ??= 'Fin';
  if (verb.VerbForm !== 'Fin') return;
  // Other treebanks call the two aspects tenses. *Għandu* has a present of its own.
  if (verb.Tense === 'Past') verb.Aspect ??= 'Perf';
  else if (verb.Tense && verb.lemma !== 'kellu' && verb.lemma !== 'għandu' && verb.Mood !== 'Imp')
    verb.Aspect ??= 'Imp';
  const follows = verb.base === 'xcomp' || verb.all('aux').some(({ lemma }) => BEFORE_IMPERFECT.has(lemma));
  if (follows && verb.Mood !== 'Imp' && !verb.Tense) verb.Aspect ??= 'Imp';
  // A pronoun that is a word of the input becomes a suffix too.
  const object = verb.find('obj');
  if (isUninflectedSuffix(verb, object)) suffix(verb, object, OBJECT);
  const recipient = verb.find('iobj');
  if (isUninflectedSuffix(verb, recipient)) suffix(verb, recipient, INDIRECT_OBJECT);
}

function isUninflectedSuffix(verb: Word, pronoun: Word | undefined): pronoun is Word {
  return canSuffix(verb, pronoun) && pronoun.form === '' && takesPronouns(verb.lemma);
}

function normalisePronoun(word: Word): void {
  const person = PERSONAL_PRONOUNS.get(word.lemma);
  if (!person) return;
  word.PronType ??= 'Prs';
  word.fill(word.Person === undefined || word.Person === person.Person ? person : { Number: person.Number });
  if (word.rel === 'nmod:poss') word.Poss ??= 'Yes';
}

/** *Ma* asks for *-x* on the first verb, unless another negative word takes its place. */
function negate(head: Word): void {
  const hasMa = head.all('advmod').some(({ lemma }) => lemma === 'ma');
  if (!hasMa || hasNegativeWord(head)) return;
  const verbs = [...head.all('aux'), ...head.all('cop'), head].filter(({ VerbForm }) => VerbForm === 'Fin');
  if (verbs.some(({ Polarity }) => Polarity)) return;
  const first = verbs.find(({ lemma, Aspect }) => lemma === 'kien' && Aspect !== 'Imp') ?? verbs[0];
  if (first) first.Polarity = 'Neg';
}
