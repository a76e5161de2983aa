import { type ClauseRequest, canReach, carrierOf, isFiniteClause, type Word } from '@kelma/core/plugin';

/** Marks a phrase for the front of its clause. It leaves no *that* before a missing subject: *who she said left*. */
function front(phrase: Word, verb: Word): void {
  phrase.Class = 'wh';
  phrase.place = undefined;
  if (phrase.head !== verb && phrase.base === 'nsubj') phrase.head?.find('mark')?.detach();
}

// *Did* she leave? *What did* she buy? *Who* left? He asked *what* she bought.
export function ask(verb: Word, request: ClauseRequest): void {
  if (request.question !== true) return;
  const { wh } = request;
  const phrase = wh && carrierOf(wh);
  if (wh?.lemma === 'who' && wh.find('case')) wh.Case = 'Acc';
  // Out of an adverbial clause nothing moves: *She left because she saw what?*
  if (phrase && !canReach(phrase, verb)) return;
  if (phrase) front(phrase, verb);
  const asksForSubject = phrase?.head === verb && phrase.base === 'nsubj' && !request.existential;
  const inverts = request.use === 'main' && isFiniteClause(request) && request.mood !== 'imperative' && !asksForSubject;
  verb.Clause = inverts ? 'inverted' : 'question';
}

// The people *who* buy; the car *that* she bought; the house *in which* we live; the woman *whose* car broke.
export function relativise(verb: Word, request: ClauseRequest): void {
  const { gap } = request;
  if (!gap) return;
  const noun = gap.antecedent as Word;
  const isCleft = verb.base === 'advcl';
  const preposition = gap.find('case');
  // It was *to* Mary that he gave it.
  if (isCleft && preposition) noun.attach(preposition).markup = noun.head?.markup;

  const phrase = carrierOf(gap);
  const isBare = phrase === gap && !gap.find('case');
  const isSubject = isBare && gap.base === 'nsubj';
  const isPerson =
    noun.Kind === 'person' ||
    (noun.PronType === 'Prs' && noun.lemma !== 'it') ||
    (noun.upos === 'PROPN' && !noun.Kind && !noun.Gender);
  if (gap.Poss === 'Yes' || (isPerson && (isSubject || !isBare || !request.restrictive))) gap.lemma = 'who';
  else gap.lemma = isBare && request.restrictive ? 'that' : 'which';
  gap.Case = isSubject ? 'Nom' : 'Acc';
  // The messages *sent by the server*; a book *to read*.
  if (isBare && !isFiniteClause(request)) gap.silent = true;
  if (gap.base === 'obl' && isBare && !isCleft && request.mood !== 'infinitive')
    gap.lemma = noun.Kind === 'place' ? 'where' : gap.lemma;
  // The car *she bought*; a subject can't be left out.
  if (gap.lemma === 'that' && !isSubject && !request.complementiser) gap.silent = true;
  front(phrase, verb);
  verb.Clause = 'relative';
}
