// The side of its head that a word of UD input must stand on. A `place` binds the model too.

import { commaSide, type EntryFinder, hasComma, isVerb, sortAmong, subtree, WH, type Word } from '@kelma/core/plugin';
import { BEFORE_LINK, FRONTED, LABEL, type RomanceEntry } from '@kelma/romance';
import { OPENING_CONJUNCTIONS } from '../lexicon/order.ts';

type Place = Word['place'];

/** With this many words, a phrase needs a comma to stand before its verb. */
const LONG_PHRASE = 7;

const isLink = ({ base }: Word): boolean => base === 'mark' || base === 'case';

/** The comma after an opening phrase may hang from any of its words, from the verb, or from the subject. */
function mayEndInComma(phrase: Word): boolean {
  const head = phrase.head as Word;
  if (hasComma(head, 'before') || hasComma(head.find('nsubj'), 'before')) return true;
  return subtree(phrase).some((word) => hasComma(word, 'after'));
}

/** *Se chover* ficamos; but saiu *porque choveu*, and mais baixa *do que nunca*. */
function sideOfAdverbial(phrase: Word): Place {
  if (phrase.is(FRONTED)) return phrase.base === 'obl' ? 'before' : undefined;
  if (phrase.is(WH) || mayEndInComma(phrase)) return undefined;
  if (phrase.base === 'obl') {
    const isStandard = phrase.dependents.some((word) => isLink(word) && word.lemma === 'que');
    return isStandard || phrase.size >= LONG_PHRASE ? 'after' : undefined;
  }
  const mayOpen = phrase.dependents.some(({ lemma }) => OPENING_CONJUNCTIONS.has(lemma));
  return mayOpen || phrase.size === 1 ? undefined : 'after';
}

function sideInClause(word: Word, lexicon: EntryFinder): Place {
  switch (word.base) {
    case 'obl':
    case 'advcl':
      return sideOfAdverbial(word);
    // *No Brasil,* o melhor time é este: a treebank hangs it from the predicate as if that were a plain noun.
    case 'nmod':
      return commaSide(word) === 'after' ? 'front' : undefined;
    // *Quem estuda* passa.
    case 'csubj':
      return word.find('nsubj')?.lemma === 'quem' && isVerb(word.head as Word) ? 'before' : undefined;
    // Acaba *tarde*.
    case 'advmod':
      return word.size === 1 && (lexicon.entryOf(word) as RomanceEntry).position === 'after' ? 'after' : undefined;
    default:
      return undefined;
  }
}

function sideOfModifier(word: Word, noun: Word): Place {
  // Perguntas *como esta*.
  if (word.base === 'det') return word.find('case') ? 'after' : undefined;
  // É de US$ *5*; *40* km/h.
  if (word.base === 'nummod') {
    if (noun.Clause && noun.lemma.includes('$')) return 'after';
    return word.is(LABEL) && noun.lemma.includes('/') ? 'before' : undefined;
  }
  // *Eleito em 1988,* o presidente governou.
  const isParticiple = word.rel === 'acl' && word.VerbForm === 'Part';
  return isParticiple && noun.base === 'nsubj' && commaSide(word) === 'after' ? 'front' : undefined;
}

/** *Além de* brincar, *conforme* está previsto: a treebank calls these conjunctions adverbs. */
function isConjunction(adverb: Word, head: Word): boolean {
  if (adverb.base !== 'advmod') return false;
  if (adverb.lemma === 'conforme') return head.base === 'advcl';
  return head.VerbForm === 'Inf' && adverb.size === 2 && adverb.find('fixed')?.lemma === 'de';
}

/** Renda *de até* dez salários, but *até de* Lisboa: before an amount, *até* belongs to the number. */
function sortPrepositions(noun: Word): void {
  const prepositions = noun.all('case');
  if (prepositions.length < 2 || !(noun.upos === 'NUM' || noun.find('nummod'))) return;
  sortAmong(noun, prepositions, ({ lemma }) => (lemma === 'a' ? 2 : lemma === 'até' ? 1 : 0));
}

export function fixSides(head: Word, lexicon: EntryFinder): void {
  const isClause = isVerb(head) || head.Clause !== undefined;
  sortPrepositions(head);
  for (const word of head.dependents) {
    if (isConjunction(word, head)) word.mark(BEFORE_LINK);
    else word.place ??= (isClause ? sideInClause(word, lexicon) : undefined) ?? sideOfModifier(word, head);
  }
}
