import { type ClauseRequest, capitalised, isFiniteClause, ownSubject, type Word } from '@kelma/core/plugin';
import { doerOf } from '../agreement/subjects.ts';
import { BEFORE_INFINITIVE, CONJUNCTIONS, PRONOMINAL } from '../lexicon/prepositions.ts';
import { BARE_INFINITIVE, CAUSING_OR_SEEING, COHERENT } from '../lexicon/valency.ts';
import { makeGenitive } from './genitive.ts';
import { addPronounFor } from './pronouns.ts';
import { splitVerb } from './roles.ts';
import { markInfinitive, perfectAuxiliary } from './verb-chain.ts';
import { addArticle } from './words.ts';

/** The first of the clauses that a clause is coordinated with, which has their preposition and relation. */
export function firstConjunct(verb: Word): Word {
  return verb.base === 'conj' && verb.head ? firstConjunct(verb.head) : verb;
}

/** The preposition or conjunction that a clause has. A first conjunct's serves the others. */
export function linkOf(verb: Word, { conjunction }: ClauseRequest): string | undefined {
  const first = firstConjunct(verb);
  const shared = first.request?.type === 'clause' ? first.request.conjunction : undefined;
  return (conjunction ?? shared)?.replace(/ zu$/, '') ?? (verb.find('mark') ?? first.find('mark'))?.lemma;
}

function governorOf(verb: Word): string {
  const first = firstConjunct(verb);
  return first.base === 'xcomp' && first.head?.upos === 'VERB' ? splitVerb(first.head.lemma).verb : '';
}

/** A participle can stand before its noun if that is its subject, and no clause has to follow it. */
function canBeAttribute(verb: Word, request: ClauseRequest): boolean {
  const { gap, passive } = request;
  if (request.modal || verb.dependents.some(({ Clause, base }) => Clause !== undefined && base !== 'conj'))
    return false;
  if (!gap) return !ownSubject(verb) || (passive && !verb.find('obj'));
  if (gap.head !== verb || gap.base !== 'nsubj' || gap.dependents.length > 0) return false;
  return passive || !request.perfect || perfectAuxiliary(verb) === 'sein';
}

/** *Lachend*, *in Berlin angekommen*: it has no subject of its own, and is one word. */
function canBeAdverb(verb: Word, request: ClauseRequest): boolean {
  if (verb.base === 'conj') return true;
  const subject = ownSubject(verb);
  if ((subject && !subject.silent) || request.modal || verb.lemma === 'sein') return false;
  return request.passive || !request.perfect || perfectAuxiliary(verb) === 'sein';
}

function makeFinite(verb: Word, request: ClauseRequest): void {
  request.mood = undefined;
  if (!ownSubject(verb) && !request.passive) verb.add('man', 'PRON', 'nsubj').PronType = 'Ind';
}

/** The subject of the clause above, said again. */
function repeatsDoer(verb: Word, subject: Word): boolean {
  const above = firstConjunct(verb).head;
  return (
    subject.PronType === 'Prs' &&
    subject.Person !== '3' &&
    above !== undefined &&
    doerOf(above)?.lemma === subject.lemma
  );
}

/** Changes a mood that German can't use here. */
export function settleMood(verb: Word, request: ClauseRequest): void {
  const { mood, use, gap } = request;
  // No modal has an imperative, and no subordinate clause.
  if (mood === 'imperative' && (request.modal || gap || request.conjunction || request.wh)) {
    if (!ownSubject(verb)) verb.add('du', 'PRON', 'nsubj').assign({ PronType: 'Prs', Person: '2', Number: 'Sing' });
    request.mood = undefined;
  }
  if (isFiniteClause(request)) return;
  const link = linkOf(verb, request);
  const isAdnominal = use === 'relative' || use === 'adnominal';
  if (mood === 'gerund') request.mood = isAdnominal || (use === 'adverbial' && !link) ? 'participle' : 'infinitive';
  if (isAdnominal && (gap || request.mood === 'participle')) {
    const isGerundive = request.mood === 'infinitive' && isObjectToBe(verb, request);
    if (!isGerundive && (request.mood === 'infinitive' || !canBeAttribute(verb, request))) {
      if (request.mood === 'infinitive') request.modal ??= 'können';
      makeFinite(verb, request);
    }
    return;
  }
  const subject = ownSubject(verb);
  if (subject && (request.elideSubject || repeatsDoer(verb, subject))) subject.silent = true;
  else if (subject && CAUSING_OR_SEEING.has(governorOf(verb))) subject.rel = 'obj';
  // Er will, *dass sie kommt*: an infinitive has no subject of its own.
  else if (subject && use !== 'main' && (request.mood === 'infinitive' || use !== 'adverbial'))
    request.mood = undefined;
  if (request.mood === 'participle' && use === 'adverbial' && !link && !canBeAdverb(verb, request)) {
    // *Nachdem er* gegessen *hatte*, ging er.
    const above = firstConjunct(verb).head;
    request.conjunction = request.perfect ? 'nachdem' : 'wobei';
    if (above?.request?.type === 'clause' && above.request.tense === 'past') request.tense = 'past';
    if (subject) subject.silent = false;
    else addPronounFor(above && doerOf(above), verb);
    makeFinite(verb, request);
  }
  // Er weiß, *was er tun soll*.
  if (request.mood === 'infinitive' && request.question === true && use !== 'main') {
    request.modal ??= 'sollen';
    if (subject) subject.silent = false;
    else addPronounFor(verb.head && doerOf(verb.head), verb);
    makeFinite(verb, request);
  }
}

function isObjectToBe(verb: Word, request: ClauseRequest): boolean {
  const { gap } = request;
  if (!gap || gap.head !== verb || request.modal || verb.dependents.some(({ Clause }) => Clause !== undefined))
    return false;
  return request.passive ? gap.base === 'nsubj' : gap.base === 'obj' && !ownSubject(verb);
}

// Die *gelöschten* Dateien, der *laut bellende* Hund, die *zu löschenden* Dateien.
export function attribute(verb: Word, request: ClauseRequest): void {
  const { use, mood, gap } = request;
  if ((use !== 'relative' && use !== 'adnominal') || isFiniteClause(request) || (mood === 'infinitive' && !gap)) return;
  if (mood === 'infinitive') {
    Object.assign(request, { mood: 'participle', passive: false, perfect: false });
    verb.add('zu', 'PART', 'mark');
  }
  gap?.detach();
  request.gap = undefined;
  if (verb.base === 'acl') verb.rel = 'amod';
}

/** *Beim Lesen*, *nach dem Essen*: only these prepositions mean the same before a noun. */
const BEFORE_NOUN = /^(?:bei|vor|nach|während|seit|bis|wegen|trotz|aufgrund)$/;

/** Whether an infinitive has to be a noun, since its preposition takes no clause like it. */
function isNominal(verb: Word, request: ClauseRequest): boolean {
  const link = request.mood === 'infinitive' ? linkOf(verb, request) : undefined;
  if (link === undefined || BEFORE_INFINITIVE.has(link)) return false;
  const isAdverbial = firstConjunct(verb).base !== 'xcomp';
  return PRONOMINAL.has(link)
    ? isAdverbial && (BEFORE_NOUN.test(link) || link === 'zu' || link === 'durch')
    : CONJUNCTIONS.has(link);
}

// Beim *Lesen des Buches*. What a noun can't say is said by a finite clause: nachdem *man nicht geschlafen hat*.
export function nominalise(verb: Word, request: ClauseRequest): void {
  if (!isNominal(verb, request)) return;
  const isSimple = (word: Word): boolean => word.Clause === undefined || word.base === 'conj';
  const isPlain =
    !request.negated && !request.modal && !request.conjunction && !verb.find('xcomp') && !verb.find('compound');
  if (!isPlain || request.passive || !verb.dependents.every(isSimple)) {
    makeFinite(verb, request);
    return;
  }
  verb.lemma = capitalised(verb.lemma);
  verb.upos = 'NOUN';
  verb.assign({ Gender: 'Neut', Number: 'Sing' });
  if (verb.base !== 'conj') verb.rel = verb.head?.upos === 'NOUN' ? 'nmod' : verb.head ? 'obl' : 'root';
  for (const word of [...verb.dependents]) {
    if (word.base === 'mark') word.rel = 'case';
    else if (word.Reflex === 'Yes') word.detach();
    else if (word.base === 'advmod' && word.Class === undefined && word.lemma !== 'gern') word.rel = 'amod';
    else if (word.base === 'obl' || word.base === 'obj' || word.base === 'iobj') {
      if (!word.find('case')) word.Case = undefined;
      makeGenitive(word);
    }
  }
  if (verb.find('case')?.lemma === 'bis') verb.add('zu', 'ADP', 'case');
  addArticle(verb);
}

// Er versucht *zu* schlafen; er geht schlafen; er scheint *zu* schlafen. On its own: Datei löschen.
export function infinitive(verb: Word, request: ClauseRequest): void {
  if (request.mood !== 'infinitive') return;
  const link = linkOf(verb, request);
  const governor = link === undefined && request.use === 'complement' ? governorOf(verb) : '';
  const isAlone = verb.dependents.length === 0;
  // Er hilft den Koffer tragen.
  const mayBeBare = request.unmarked && /^(?:helfen|lernen|lehren)$/.test(governor);
  const isBare =
    mayBeBare || BARE_INFINITIVE.has(governor) || (isAlone && (governor === 'lernen' || request.use === 'subject'));
  if (isBare ? request.use === 'complement' : COHERENT.has(governor) && isCoherentUnder(verb)) verb.Class = 'coherent';
  if (!isBare && (request.use !== 'main' || link)) markInfinitive(verb);
  // Er kommt, *um* zu helfen.
  if (request.use === 'adverbial' && !link && verb.base !== 'conj') request.conjunction = 'um';
}

/** *Hat zu arbeiten* is one predicate; *hat Lust zu arbeiten* and *ist, zu gewinnen* are not. */
function isCoherentUnder(verb: Word): boolean {
  const governor = firstConjunct(verb).head as Word;
  return !governor.find('obj') && (governor.lemma !== 'sein' || !verb.find('obj'));
}
