import { addComma, addPreposition, type ClauseRequest, canReach, carrierOf, type Word } from '@kelma/core/plugin';
import { caseOf } from '../agreement/case.ts';
import { personalLemma } from '../lexicon/pronouns.ts';
import { becomePossessive } from './genitive.ts';
import { isNegative } from './negation.ts';
import { mergePreposition } from './pronouns.ts';

/** Marks a phrase for the front of a verb's clause, and the clauses that it leaves on the way. */
function front(phrase: Word, verb: Word): void {
  phrase.Class = 'wh';
  phrase.place = undefined;
  for (let clause = phrase.head; clause && clause !== verb; clause = clause.head) {
    if (clause.Clause !== 'none') clause.Class = 'transparent';
    else {
      // Das Buch, das er *zu lesen* versucht.
      clause.Class = 'coherent';
      for (const comma of clause.all('punct')) comma.detach();
    }
  }
}

/** The phrase that moves. It leaves an adjective or a bare noun behind: *worauf* er stolz ist, *von dem* ich ein Bild sah. */
function phraseOf(word: Word): Word {
  const whole = carrierOf(word);
  let part = word;
  while (part !== whole && part.head !== whole) part = part.head as Word;
  const isDetachable =
    whole.upos === 'ADJ'
      ? part.rel === 'obl' || part.rel === 'obl:unmarked'
      : part.base === 'nmod' && (part.upos === 'ADV' || part.find('case') !== undefined) && !whole.find('case');
  if (part === whole || !isDetachable || !whole.head) return whole;
  if (part.upos !== 'ADV') part.Case ??= caseOf(part);
  return whole.head.attach(part, 'obl');
}

// *Wen* hat Anna besucht? Out of an adverbial clause nothing moves: Sie ging, weil sie wen sah?
export function ask(verb: Word, request: ClauseRequest): void {
  const phrase = request.wh && phraseOf(request.wh);
  if (phrase && canReach(phrase, verb)) front(phrase, verb);
}

/** No relative pronoun leaves a finite clause. */
function staysInside(phrase: Word, verb: Word): boolean {
  for (let clause = phrase.head; clause && clause !== verb; clause = clause.head) {
    if (clause.Clause !== 'none' || clause.base !== 'xcomp') return true;
  }
  return false;
}

/** Das Buch, *von dem* er sagt, dass sie *es* liest. Returns the new relative pronoun. */
function resume(gap: Word, verb: Word): Word {
  const noun = gap.antecedent as Word;
  const pronoun = verb.add('der', 'PRON', 'obl');
  pronoun.PronType = 'Rel';
  pronoun.antecedent = noun;
  addPreposition(pronoun, 'von');
  gap.assign({ PronType: 'Prs', Person: '3', Number: noun.Number, Gender: noun.Gender });
  gap.lemma = personalLemma('3', noun.Number, noun.Gender);
  if (gap.rel === 'nmod:poss') becomePossessive(gap);
  return pronoun;
}

// Der Mann, *dem* ich helfe; die Frau, *deren* Auto brennt; das Haus, *in dem* wir wohnen; die Stadt, *wo* wir wohnen.
export function relativise(verb: Word, request: ClauseRequest): void {
  if (!request.gap) return;
  const gap = staysInside(carrierOf(request.gap), verb) ? resume(request.gap, verb) : request.gap;
  const noun = gap.antecedent as Word;
  gap.lemma = 'der';
  if (gap.rel === 'obl' && gap.head?.upos !== 'ADJ' && !gap.find('case')) {
    if (noun.Class === 'time')
      addPreposition(gap, /tag|morgen|abend|wochenende|mittwoch/i.test(noun.lemma) ? 'an' : 'in');
    else Object.assign(gap, { lemma: 'wo', upos: 'ADV' });
  } else if (noun.lemma === 'etwas' || noun.lemma === 'nichts' || noun.lemma === 'was') {
    gap.lemma = 'was';
    mergePreposition(gap);
  }
  front(phraseOf(gap), verb);
  if (verb.base === 'acl') verb.rel = 'acl:relcl';
  if (request.restrictive) verb.Class = 'restrictive';
}

// Sie kommt, *nicht wahr*? Sie kommt nicht, *oder*? Komm her, *ja*?
export function addTag(verb: Word, request: ClauseRequest): void {
  if (request.question !== 'tag' || request.use !== 'main') return;
  const isPositive = !request.negated && !verb.dependents.some(isNegative);
  const lemma = request.mood === 'imperative' ? 'ja' : isPositive ? 'wahr' : 'oder';
  const tag = verb.add(lemma, lemma === 'wahr' ? 'ADJ' : 'PART', 'parataxis');
  if (lemma === 'wahr') tag.add('nicht', 'PART', 'advmod');
  addComma(tag, 'before');
}
