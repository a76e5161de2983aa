import { type Features, isVerb, type Word, wordSet } from '@kelma/core/plugin';
import { PERSONAL_PRONOUNS } from '../lexicon/pronouns.ts';

/** What a Penn Treebank tag says, for input whose features say less. */
const PENN_FEATURES = new Map<string | undefined, Features>([
  ['NNS', { Number: 'Plur' }],
  ['NNPS', { Number: 'Plur' }],
  ['JJR', { Degree: 'Cmp' }],
  ['RBR', { Degree: 'Cmp' }],
  ['JJS', { Degree: 'Sup' }],
  ['RBS', { Degree: 'Sup' }],
  ['MD', { VerbForm: 'Fin' }],
  ['VB', { VerbForm: 'Inf' }],
  ['VBD', { VerbForm: 'Fin', Tense: 'Past' }],
  ['VBG', { VerbForm: 'Ger' }],
  ['VBN', { VerbForm: 'Part', Tense: 'Past' }],
  ['VBP', { VerbForm: 'Fin', Tense: 'Pres' }],
  ['VBZ', { VerbForm: 'Fin', Tense: 'Pres', Person: '3', Number: 'Sing' }],
]);

const WH_WORDS = wordSet('who whom whose what which where when why how whatever whoever whichever wherever whenever');

/** Brings a word of any English treebank to the lemmas and features that the rules expect. */
export function normalise(word: Word): void {
  const implied = PENN_FEATURES.get(word.xpos);
  if (implied) word.fill(implied);
  if (word.upos === 'PRON' || word.upos === 'DET') normalisePronoun(word);
  if (word.upos === 'PART' && word.base === 'case' && word.lemma === "'") word.lemma = "'s";
  if (word.dependents.length > 0) markClause(word);
}

function normalisePronoun(word: Word): void {
  const lemma = word.lemma === 'i' ? 'I' : word.lemma === 'yourselves' ? 'yourself' : word.lemma;
  if (lemma === 'an') word.lemma = 'a';
  const isRelative = (lemma === 'that' || WH_WORDS.has(lemma)) && word.PronType !== 'Int' && word.PronType !== 'Dem';
  if (isRelative && word.base !== 'det' && word.head?.rel === 'acl:relcl') word.PronType = 'Rel';
  const pronoun = PERSONAL_PRONOUNS.get(lemma);
  if (!pronoun) return;
  if (word.lemma === 'yourselves') word.Number = 'Plur';
  if (lemma === pronoun.reflexive) word.Reflex = 'Yes';
  else if (word.rel === 'nmod:poss' || word.xpos === 'PRP$') word.Poss = 'Yes';
  else if (lemma !== pronoun.subject && lemma === pronoun.object) word.Case ??= 'Acc';
  else if (lemma !== pronoun.subject) word.Poss = 'Yes';
  word.lemma = pronoun.subject;
  word.PronType ??= 'Prs';
  word.fill(pronoun.features);
  if (word.form !== '') word.form = lemma;
}

const isWh = (word: Word): boolean => word.PronType === 'Rel' || WH_WORDS.has(word.lemma);

/** *Which*, *in whose house*, *how many files*; but not the *what* that heads *what she said*. */
function isWhPhrase(phrase: Word): boolean {
  if (isWh(phrase))
    return phrase.base !== 'mark' && !phrase.find('acl') && !phrase.find('advcl') && !phrase.find('cop');
  return !isVerb(phrase) && !phrase.Clause && phrase.dependents.some(opensWithWh);
}

function opensWithWh(word: Word): boolean {
  const isLeading = word.base === 'det' || word.base === 'advmod' || word.base === 'amod' || word.rel === 'nmod:poss';
  return (isLeading || (word.base === 'nmod' && word.PronType === 'Rel')) && isWhPhrase(word);
}

/** Finds in a treebank's clause what syntax marks in a phrase tree's: its type, and what goes to its front. */
function markClause(head: Word): void {
  const hasCopula = head.find('cop') !== undefined;
  if (!isVerb(head) && !hasCopula) return;
  if (hasCopula) head.Clause = 'plain';
  let phrase: Word | undefined;
  for (const word of head.dependents) {
    if (opensClause(word)) word.Class = 'opening';
    else if (word.base !== 'conj' && word.base !== 'parataxis' && isWhPhrase(word)) {
      word.Class = 'wh';
      phrase = word;
    }
  }
  // *What* is it? *How old* is she? *Whose book* is it?
  if (
    hasCopula &&
    (isWh(head) ||
      (phrase && opensWithWh(phrase) && (phrase.base !== 'advmod' || (phrase.lemma === 'how' && head.upos !== 'NOUN'))))
  )
    head.Class = 'wh';
  if (head.rel === 'acl:relcl') head.Clause = 'relative';
  const subject = head.find('nsubj') ?? head.find('expl');
  if (subject && phrase !== subject && isQuestion(head)) head.Clause = 'inverted';
}

/** A phrase with a comma after it is at the front: *If it rains, …* */
function opensClause(word: Word): boolean {
  if (word.base !== 'advcl' && word.base !== 'obl' && word.base !== 'advmod' && word.base !== 'ccomp') return false;
  const commas = word.all('punct').filter(({ lemma }) => lemma === ',');
  if (commas.length > 0) return commas.every(({ lin }) => lin >= 0);
  return (
    (word.base === 'advcl' && word.find('mark')?.lemma === 'if') ||
    (word.base === 'advmod' && OPENING_ADVERBS.has(word.lemma))
  );
}

const OPENING_ADVERBS = wordSet('so then anyway');

function isQuestion(head: Word): boolean {
  if (head.base !== 'root' && head.base !== 'parataxis' && head.base !== 'conj') return false;
  const canInvert = head.lemma === 'be' || head.find('aux') !== undefined || head.find('cop') !== undefined;
  const sentence = head.base === 'root' ? head : (head.head as Word);
  return (
    canInvert &&
    !head.find('mark') &&
    (sentence.all('punct').some(({ lemma }) => lemma.includes('?')) || head.Class === 'wh')
  );
}
