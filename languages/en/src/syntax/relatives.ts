import { type ClauseRequest, carrierOf, isFiniteClause, type Word } from '@kelma/core/plugin';
import { moveToFront } from './questions.ts';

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
  moveToFront(phrase, verb);
  verb.Clause = 'relative';
}
