import { commaSide, hasComma, type Word } from '@kelma/core/plugin';
import { INTERRUPTED } from '../../marks.ts';

// In a treebank, `lin` tells on which side of its head a mark stands, and so gives away where a phrase stood.

/** How far up or down a noun phrase the rules look for its marks. */
const REACH = 4;

const isClosed = (phrase: Word): boolean =>
  hasComma(phrase, 'after') || phrase.all('punct').some(({ lemma, place }) => lemma === ')' && place !== 'before');

/** An attribute's clause or an apposition that no mark closes, of its own or of the phrases round it. */
function isLeftOpen(phrase: Word): boolean {
  const isAttribute = phrase.base === 'acl' || phrase.base === 'appos';
  if (!isAttribute && (phrase.head?.Clause || !/^(?:advcl|ccomp|csubj|xcomp)$/.test(phrase.base))) return false;
  // The comma that closes an apposition may hang from the verb.
  if (phrase.base === 'appos' && hasComma(phrase.head?.head, 'after')) return false;
  const isUnpunctuated = phrase.Clause === 'last' && !phrase.find('punct');
  if ((commaSide(phrase) !== 'before' && !isUnpunctuated) || hasComma(phrase.head, 'after')) return false;
  for (let noun = phrase.head, step = 0; noun?.head && !noun.Clause && step < REACH; noun = noun.head, step++)
    if (isClosed(noun) && noun.base !== 'appos') return false;
  return true;
}

/** Whether a phrase ends with a clause or apposition that no mark closes. */
export function endsOpen(phrase: Word, depth = 0): boolean {
  const isOpen = (word: Word): boolean =>
    isLeftOpen(word) || (word.base === 'nmod' && depth < REACH && endsOpen(word, depth + 1));
  return !phrase.Clause && phrase.dependents.some(isOpen);
}

// Hat dem Chef, einem Laien*,* den Plan erklärt: the comma that closes an insertion may hang from the next phrase.
export function markInterruption(clause: Word): void {
  const phrases = clause.dependents.filter(({ base }) => /^(?:nsubj|obj|iobj|obl|compound)$/.test(base));
  const next = phrases.find((phrase) => commaSide(phrase) === 'before' && !phrase.find('cop'));
  const open = next && phrases.find((phrase) => phrase !== next && endsOpen(phrase));
  if (open) for (const phrase of [open, next]) phrase.mark(INTERRUPTED);
}

/** What is left open has nothing after it. */
export function isExtraposed(phrase: Word): boolean {
  // Ein Offizier wurde bekannt: *Bonaparte*.
  const followsColon = phrase.find('punct')?.lemma === ':' && phrase.all('punct').length === 1;
  if (phrase.base === 'appos' && followsColon && /^(?:nsubj|obj)$/.test(phrase.head?.base ?? '')) return true;
  if (!isLeftOpen(phrase)) return false;
  for (let noun = phrase.head, step = 0; noun && !noun.Clause && step <= REACH; noun = noun.head, step++)
    if (noun.is(INTERRUPTED)) return false;
  // Aus Plano, *Texas*.
  return !(phrase.base === 'appos' && phrase.upos === 'PROPN' && phrase.head?.upos === 'PROPN' && !phrase.find('det'));
}

/** A phrase with an opening quotation mark and no closing one starts a longer quotation: *„Das Haus* brennt“. */
export function opensQuotation(phrase: Word): boolean {
  const mark = phrase.find('punct');
  return mark?.place === 'before' && /^(?:„|``|")$/.test(mark.lemma) && phrase.all('punct').length === 1;
}

/** It has the mark that closes a quotation before it: „Es regnet*“*, sagte er. */
export const followsQuotation = (clause: Word): boolean =>
  clause.all('punct').some(({ place, lemma }) => place === 'before' && (lemma === '“' || lemma === "''"));
