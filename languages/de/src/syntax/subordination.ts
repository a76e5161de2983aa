import { addComma, type ClauseRequest, isFiniteClause, type Word } from '@kelma/core/plugin';
import { BEFORE_INFINITIVE, CONJUNCTIONAL_ADVERBS, CONJUNCTIONS, COORDINATORS } from '../lexicon/conjunctions.ts';
import { PRONOMINAL, TIMELESS } from '../lexicon/prepositions.ts';
import { REPORTING } from '../lexicon/verb-complements.ts';
import { firstConjunct } from './coordination.ts';
import { linkOf } from './non-finite.ts';
import { pronominalAdverb } from './pronouns.ts';

const isCoordinating = (link: string): boolean => COORDINATORS.has(link) || CONJUNCTIONAL_ADVERBS.has(link);

/** Where the finite verb goes. */
export function chooseClauseType(verb: Word, request: ClauseRequest): void {
  const { use, mood } = request;
  const isIndependent = use === 'main' && (verb.base !== 'conj' || !request.elideSubject);
  const link = isIndependent ? request.conjunction?.replace(/ zu$/, '') : linkOf(verb, request);
  if (!isFiniteClause(request)) verb.Clause = 'none';
  else if (mood === 'imperative') verb.Clause = isAddressed(verb) ? 'first' : 'second';
  else if (link !== undefined && !isCoordinating(link)) verb.Clause = 'last';
  else if (use === 'main' || link !== undefined)
    verb.Clause = request.question === true && !request.wh ? 'first' : 'second';
  // Er sagt, *sie komme*.
  else if (use === 'complement' && isUnintroduced(verb, request)) verb.Clause = 'second';
  // *Regnet es*, bleiben wir.
  else if (use === 'adverbial') verb.Clause = firstConjunct(verb).place === 'front' ? 'first' : 'second';
  else verb.Clause = 'last';
}

/** Only what is said or thought can do without *dass*. */
function isUnintroduced(verb: Word, request: ClauseRequest): boolean {
  if (request.complementiser || request.question) return false;
  return REPORTING.has(firstConjunct(verb).head?.lemma ?? '');
}

/** *Komm*, *kommen Sie*, *gehen wir*; but *man nehme*. */
function isAddressed(verb: Word): boolean {
  const subject = verb.find('nsubj');
  return !subject || [subject, ...subject.all('conj')].some(({ Person }) => Person === '1' || Person === '2');
}

// Wartet *darauf*, dass sie kommt; *bevor* sie kommt; *ohne dass* sie kommt.
// It returns whether the clause needs no *dass*.
function replacePreposition(verb: Word, preposition: Word, request: ClauseRequest): boolean {
  const { lemma } = preposition;
  const { head } = verb;
  const isTensed = isFiniteClause(request);
  const isGoverned = head !== undefined && (TIMELESS.has(head.lemma) || TIMELESS.has(head.find('obj')?.lemma ?? ''));
  const conjunction = isGoverned || !isTensed ? undefined : CONJUNCTIONS.get(lemma);
  const isPurpose = lemma === 'um' && verb.base !== 'xcomp';
  if (conjunction || (isPurpose && isTensed)) {
    preposition.lemma = conjunction ?? 'damit';
    preposition.upos = 'SCONJ';
    return true;
  }
  if (!PRONOMINAL.has(lemma) || isPurpose) return false;
  const correlate = pronominalAdverb('da', lemma);
  if (!head || verb.base === 'conj' || verb.place === 'front') {
    preposition.lemma = correlate;
    addComma(preposition, 'after');
    return false;
  }
  preposition.detach();
  head.add(correlate, 'ADV', head.upos === 'NOUN' ? 'nmod' : 'obl:arg').markup = preposition.markup;
  if (verb.base === 'xcomp' && isTensed) verb.rel = 'ccomp';
  return false;
}

// *Denn* es regnet; *deshalb* regnet es; *ohne dass* es regnet.
function addConjunction(verb: Word, conjunction: string, isTensed: boolean): void {
  const lemma = conjunction.replace(/ zu$/, '');
  if (COORDINATORS.has(lemma)) verb.add(lemma, 'CCONJ', 'cc');
  else if (CONJUNCTIONAL_ADVERBS.has(lemma)) verb.add(lemma, 'ADV', 'advmod').place = 'front';
  else if (!isTensed) verb.add(lemma, 'SCONJ', 'mark');
  else
    verb.add(
      lemma === 'um' ? 'damit' : BEFORE_INFINITIVE.has(lemma) && lemma !== 'als' ? `${lemma} dass` : lemma,
      'SCONJ',
      'mark',
    );
}

// *Weil* es regnet; *dass* sie kommt; *ob* sie kommt.
export function subordinate(verb: Word, request: ClauseRequest): void {
  const { use, conjunction } = request;
  if (use === 'main' && !conjunction) return;
  const isTensed = isFiniteClause(request);
  const preposition = verb.all('mark').find(({ upos }) => upos === 'ADP');
  const isLinked = preposition !== undefined && replacePreposition(verb, preposition, request);
  if (conjunction) addConjunction(verb, conjunction, isTensed);
  if (isTensed && verb.base === 'xcomp') verb.rel = 'ccomp';
  if (conjunction || isLinked || verb.Clause !== 'last' || request.wh) return;
  if (use === 'relative' || use === 'adverbial' || use === 'comparative') return;
  if (verb.base === 'conj' && (request.elideSubject || (use === 'prepositional' && !preposition))) return;
  verb.add(request.question === true ? 'ob' : 'dass', 'SCONJ', 'mark');
}
