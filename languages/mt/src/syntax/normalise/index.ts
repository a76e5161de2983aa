import { isVerb, type Word } from '@kelma/core/plugin';
import { keepSpelling, normalisePronoun, resetFunctionWord } from './function-words.ts';
import { markConjuncts, markModifiers } from './modifiers.ts';
import { markClause, sortFunctionWords } from './order.ts';
import { markNegation, normaliseVerb } from './verbs.ts';

/** Brings a word of UD input, with a lemma or without, to what the rules expect. */
export function normalise(word: Word): void {
  const isInflected = word.form !== '';
  if (word.upos !== 'PROPN' && word.upos !== 'NOUN' && word.upos !== 'SYM' && word.upos !== 'PUNCT')
    resetFunctionWord(word);
  if (isInflected) keepSpelling(word);
  else {
    if (isVerb(word)) normaliseVerb(word);
    else if (word.upos === 'PRON') normalisePronoun(word);
    if (word.dependents.length > 0) markNegation(word);
  }
  if (word.dependents.length === 0) return;
  markModifiers(word);
  markClause(word);
  markConjuncts(word);
  sortFunctionWords(word);
}
