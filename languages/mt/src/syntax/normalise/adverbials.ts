// Where the adverbials of a treebank's clause stand.

import { commaSide, hasComma, isFrontedByComma, isVerb, sortAmong, type Word } from '@kelma/core/plugin';
import {
  BEFORE_CONJUNCTIONS,
  CLOSING_CONJUNCTIONS,
  COMPARING,
  DENIABLE,
  DIRECTIONS,
  OPENING_CONJUNCTIONS,
  OPENING_WORDS,
} from '../../lexicon/treebank-forms.ts';
import { BEFORE_CONJUNCTION, DENIED, HEAVY, LIGHT, OPENS_CLAUSE, PAIRED } from '../../marks.ts';

/** With this many words, a phrase or a clause needs a comma to stand before its verb. */
const LONG_PHRASE = 7;
const LONG_CLAUSE = 12;

/** After the next verb, an adverbial would seem to belong to that verb: *fis-sajf* nistgħu ngħumu. */
const startsChain = (verb: Word): boolean => verb.all('xcomp').some((next) => isVerb(next) && !next.find('mark'));

/** A condition or a time mostly comes first, and so does a clause with a comma after it; a cause never does. */
function clauseOpens(clause: Word, head: Word): boolean {
  const conjunctions = clause.all('mark').map(({ lemma }) => lemma);
  if (conjunctions.some((lemma) => CLOSING_CONJUNCTIONS.has(lemma)) || commaSide(clause) === 'before') return false;
  if (hasComma(clause, 'after')) return true;
  if (head.base === 'xcomp') return false;
  const isOpener = conjunctions.some((lemma) => OPENING_CONJUNCTIONS.has(lemma));
  const isShort = clause.size < LONG_CLAUSE;
  return startsChain(head) || head.find('ccomp') ? isOpener || isShort : isOpener && isShort;
}

function phraseOpens(phrase: Word, head: Word): boolean {
  // Commas that set off the phrase's own parts tell nothing of its place.
  const hasParts = phrase.find('conj') || phrase.find('appos') || phrase.find('acl');
  const byComma = hasParts ? undefined : isFrontedByComma(phrase);
  if (byComma !== undefined || head.Clause === 'question') return byComma === true;
  return (OPENING_WORDS.has(phrase.lemma) && !phrase.find('nmod')) || (phrase.base === 'obl' && startsChain(head));
}

function markAdverb(adverb: Word, head: Word): void {
  const hasConjunction = head.base !== 'acl' && head.base !== 'ccomp' && head.find('mark') !== undefined;
  if (hasConjunction && BEFORE_CONJUNCTIONS.has(adverb.lemma)) adverb.mark(BEFORE_CONJUNCTION);
  else if (DENIABLE.has(adverb.lemma) && head.dependents.some(({ rel }) => rel === 'aux:neg')) adverb.mark(DENIED);
  else if (
    adverb.base === 'advmod' &&
    !(head.upos === 'ADJ' && COMPARING.has(adverb.lemma)) &&
    phraseOpens(adverb, head)
  )
    adverb.mark(OPENS_CLAUSE);
}

function markOblique(phrase: Word, head: Word): void {
  const { size } = phrase;
  if (phrase.rel !== 'obl:arg' && phraseOpens(phrase, head)) phrase.mark(OPENS_CLAUSE);
  else if (size === 1 && phrase.xpos === 'PREP_PRON') phrase.mark(LIGHT);
  else if (size >= LONG_PHRASE && phrase.rel === 'obl' && !hasComma(phrase, 'after')) phrase.mark(HEAVY);
}

const TOWARDS = /^(?:għal|sa)/;

const hasPreposition = (phrase: Word, start: RegExp): boolean =>
  phrase.all('case').some(({ lemma }) => start.test(lemma));

/** *Hawn fuq*; *minn żmien għal żmien*; *minn Malta sa Sqallija*. */
function formsPair(first: Word, second: Word): boolean {
  if (first.lemma === 'hawn' || first.lemma === 'hemm') return DIRECTIONS.has(second.lemma) && !second.find('case');
  if (!hasPreposition(first, /^mi(?:nn|ll-)$/)) return false;
  const isEcho = second.lemma === first.lemma || /^(?:ieħor|oħra)$/.test(second.lemma);
  return hasPreposition(second, isEcho ? TOWARDS : /^sa/);
}

/** Keeps together two adverbials that the treebank hangs side by side, though they make one phrase. */
export function markPair(head: Word): void {
  const adverbials = head.dependents.filter(({ base }) => base === 'obl' || base === 'advmod');
  const ends = adverbials.filter((word) => DIRECTIONS.has(word.lemma) || hasPreposition(word, TOWARDS));
  for (const first of adverbials) {
    const second = ends.find((word) => word !== first && formsPair(first, word));
    if (!second) continue;
    sortAmong(head, [first.mark(PAIRED), second.mark(PAIRED)], (word) => (word === first ? 0 : 1));
    return;
  }
}

export function markAdverbial(word: Word, head: Word): void {
  const { base } = word;
  if (base === 'advmod' || base === 'discourse') markAdverb(word, head);
  else if (base === 'obl') markOblique(word, head);
  else if (base === 'advcl' && clauseOpens(word, head)) word.mark(OPENS_CLAUSE);
}
