import { CLITIC, type EntryFinder, isAuxiliary, type Word, wordSet } from '@kelma/core/plugin';
import {
  AFTER_AUXILIARY,
  EARLY,
  ENCLITIC,
  FRONTED,
  LATE,
  type PersonalPronoun,
  romanceNormaliser,
} from '@kelma/romance';
import { ORDER_HINTS } from '../lexicon/order.ts';
import { AGREEING_WORDS, PRONOUNS } from '../lexicon/pronouns.ts';
import { HOLDS_MODIFIERS } from '../marks.ts';
import { placeClitics } from './clitics.ts';
import { fixSides } from './sides.ts';

/** A lemma that is a form may be one that only follows a verb: *-lo*, *nas*. */
function respell(given: string, { upos, Person }: Word): string {
  const lemma = given.replace(/^-(?=.)/, '');
  const isAfterVerb = upos === 'PRON' && /^[ln][oa]s?$/.test(lemma) && (lemma !== 'nos' || Person === '3');
  return isAfterVerb ? lemma.slice(1) : lemma;
}

function isClitic(pronoun: Word, given: string, forms: PersonalPronoun): boolean {
  if (!forms.accusative || pronoun.find('case') || given === 'si') return false;
  if (given === forms.accusative || given === forms.dative || pronoun.Case === 'Acc' || pronoun.Case === 'Dat')
    return true;
  // Eu *o* vi: an object with no `Case` is taken for a clitic, since *eu vi ele* is only said in speech.
  const isObject = pronoun.base === 'obj' || pronoun.base === 'iobj' || pronoun.base === 'expl';
  return isObject && !pronoun.Case && pronoun.dependents.length === 0;
}

/** R$ 2 *milhões*: treebanks give the word no `Number`. */
function countMillions(word: Word): void {
  for (const each of word.dependents) {
    const [scale, count] = each.lemma.endsWith('lhão') ? [each, word] : [word, each];
    if (scale.lemma.endsWith('lhão') && count.upos === 'NUM' && scale.upos === 'NUM') {
      scale.Number ??= /^(?:[01](?:,\d+)?|um|meio)$/.test(count.lemma) ? 'Sing' : 'Plur';
    }
  }
  // *Milhões* de pessoas.
  if (word.lemma.endsWith('lhão') && word.find('nmod') && word.find('det')?.lemma !== 'um' && word.base !== 'flat')
    word.Number ??= 'Plur';
}

/** A clause is reported if it has a *que*, which may hang from its infinitive, or a question word. */
function isQuotation(clause: Word): boolean {
  if (clause.base !== 'ccomp' && clause.base !== 'parataxis') return false;
  if (
    clause.find('mark') ||
    clause
      .find('xcomp')
      ?.all('mark')
      .some(({ lemma }) => lemma === 'que')
  )
    return false;
  const isIntroduced = clause.all('punct').some(({ lemma, lin }) => lin < 0 && (lemma === ':' || lemma === '('));
  return !isIntroduced && !(clause.Clause === 'relative' && !clause.find('punct'));
}

const isInQuotes = (clause: Word): boolean =>
  clause.all('punct').some(({ markKind }) => markKind === 'opening' || markKind === 'straight');

/** Tem *que* ser feita. */
function markLinkOfTer(verb: Word): void {
  const ter = verb.all('aux').find(({ lemma }) => lemma === 'ter');
  const hasInfinitive = [verb, ...verb.dependents.filter(isAuxiliary)].some(({ VerbForm }) => VerbForm === 'Inf');
  if (!ter || ter.VerbForm === 'Inf' || !hasInfinitive) return;
  verb
    .all('mark')
    .findLast(({ lemma }) => lemma === 'que' || lemma === 'de')
    ?.mark(AFTER_AUXILIARY);
}

/** Faltam *dois dias*; terminada *a aula*. */
function subjectFollows(verb: Word, subject: Word, lexicon: EntryFinder): boolean {
  if (subject.upos === 'PRON' || verb.find('obj') || verb.find('aux')) return false;
  return lexicon.entryOf(verb).class === 'presenting' || (verb.VerbForm === 'Part' && verb.base === 'advcl');
}

/** « Não », *disse o ministro*. */
function markQuotation(verb: Word): void {
  const quotation = verb.dependents.find(isQuotation);
  const isAside = verb.base === 'parataxis' && !verb.find('ccomp') && !verb.find('obj');
  if (quotation) quotation.mark(FRONTED);
  else if (!isAside) return;
  const subject = verb.find('nsubj');
  if (subject) subject.mark(LATE);
}

/** The model also learns from European text, and must not bring that enclisis into Brazilian. */
function fixClitics(verb: Word): void {
  if (verb.find('aux')) return;
  for (const word of verb.dependents) {
    if (word.is(CLITIC)) word.place ??= word.is(ENCLITIC) ? 'after' : 'before';
  }
}

const mayPrecedeModal = (word: Word): boolean =>
  word.base === 'cc' ||
  word.base === 'advmod' ||
  (word.base === 'mark' && !/^(?:a|de|em|por)$/.test(word.lemma)) ||
  word.is(FRONTED);

/** A finite clause keeps its own words: reclamou *de que não* pagariam. */
function holdsModifiers(verb: Word): boolean {
  if (verb.upos !== 'VERB' && !verb.Clause) return false;
  return !(verb.find('mark') && verb.VerbForm === 'Fin') && verb.dependents.some(mayPrecedeModal);
}

function finish(word: Word, lexicon: EntryFinder): void {
  // *Só depois é que*: the verb of a cleft has no features.
  if (word.lemma === 'ser' && (word.upos === 'ADV' || word.base === 'discourse') && !word.VerbForm) word.form = 'é';
  if (word.upos === 'NOUN' && /^\d*h\d*$/.test(word.lemma)) word.Gender ??= 'Fem';
  // Divulgou *ontem* os números.
  if (word.base === 'advmod' && /^(?:time|place)$/.test(lexicon.entryOf(word).class ?? '')) word.mark(EARLY);
  // Eles *falaram*: treebanks give no `Tense` to the form that two pasts share.
  if (word.Mood === 'Ind' && !word.Tense) word.fill({ Tense: 'Past', Person: '3', Number: 'Plur' });
  if (word.dependents.length === 0) return;
  markLinkOfTer(word);
  fixSides(word, lexicon);
  if (word.base === 'xcomp' && holdsModifiers(word)) word.mark(HOLDS_MODIFIERS);
  if (word.upos === 'NUM') countMillions(word);
  else if (word.upos === 'VERB') {
    if (lexicon.entryOf(word).class === 'quoting' || word.all('ccomp').some(isInQuotes)) markQuotation(word);
    const subject = word.find('nsubj');
    if (subject && subjectFollows(word, subject, lexicon)) subject.mark(LATE);
    placeClitics(word);
    fixClitics(word);
  }
}

export const normalise: (word: Word, lexicon: EntryFinder) => void = romanceNormaliser({
  ...ORDER_HINTS,
  pronouns: PRONOUNS,
  agreeingWords: AGREEING_WORDS,
  whWords: wordSet('que quem qual cujo onde quanto como quando porque enquanto'),
  articles: ['o', 'um'],
  copulas: ['ser', 'estar'],
  negator: 'não',
  respell,
  isClitic,
  finish,
});
