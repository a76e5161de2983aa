import {
  commaSide,
  firstConjunct,
  hasQuestionMark,
  isAuxiliary,
  isVerb,
  WH,
  type Word,
  wordSet,
} from '@kelma/core/plugin';
import { COORDINATORS } from '../../lexicon/conjunctions.ts';
import { entryOf, isModal, takesBareInfinitive } from '../../lexicon/entry.ts';
import { QUESTION_WORD } from '../../lexicon/treebanks.ts';
import { COHERENT, EXTRAPOSED, LEADING, OF_CLAUSE, OPENS } from '../../marks.ts';
import { guessCase } from './case.ts';
import { markParts } from './clause-parts.ts';
import { chooseTopic } from './first-position.ts';
import { arrangeDependents, sortCluster } from './order.ts';
import { guessPlace } from './places.ts';
import { followsQuotation, isExtraposed } from './punctuation.ts';
import { findHiddenZu, settleVerbForms } from './verbs.ts';

const PHRASAL = wordSet('nsubj obj iobj obl advmod nmod det xcomp expl dep');

/** The relative pronoun or question word that a phrase starts with: *dem*, *in dessen Haus*, *wie viele Kinder*. */
function openerIn(phrase: Word, isRelative: boolean, depth = 0): Word | undefined {
  const { lemma, upos } = phrase;
  const isIndefinite = phrase.PronType === 'Ind' || phrase.xpos?.startsWith('PI');
  if (QUESTION_WORD.test(lemma) && phrase.base !== 'case' && !isIndefinite) return phrase;
  if (isRelative && lemma === 'der' && upos === 'PRON' && (phrase.xpos !== 'PDS' || phrase.find('case'))) return phrase;
  if (depth > 1 || isVerb(phrase) || phrase.find('cop')) return undefined;
  for (const word of phrase.dependents) {
    const leads = word.base === 'nmod' ? word.upos === 'PRON' : /^(?:det|advmod|amod)$/.test(word.base);
    const opener = leads ? openerIn(word, isRelative, depth + 1) : undefined;
    if (opener) return opener;
  }
  return undefined;
}

function markOpener(head: Word, mayBeRelative: boolean): Word | undefined {
  for (const phrase of head.dependents) {
    const opener = PHRASAL.has(phrase.base) ? openerIn(phrase, mayBeRelative) : undefined;
    if (!opener) continue;
    if (mayBeRelative) opener.PronType = 'Rel';
    // A tagger takes *der* for the genitive that *deren* is.
    if (opener.base === 'nsubj') opener.Case = 'Nom';
    phrase.mark(WH).place ??= 'front';
    // …, *wie groß* es ist.
    if (phrase.lemma === 'wie' && head.upos === 'ADJ' && head.base !== 'advcl' && head.VerbForm === undefined)
      head.mark(OPENS);
    return phrase;
  }
  return undefined;
}

function asks(head: Word): boolean {
  return hasQuestionMark(head) || ((head.base === 'conj' || head.base === 'parataxis') && hasQuestionMark(head.head));
}

/** *Kommt* sie? Sie *kommt*. …, dass sie *kommt*: `first`, `second` or `last`. */
function finiteType(head: Word, finite: Word): string {
  const { base } = firstConjunct(head);
  const mayBeLast = finite !== head || !head.all('compound:prt').some(({ place }) => place === 'after');
  const mark = mayBeLast && head.all('mark').find(({ lemma }) => lemma !== 'zu' && !COORDINATORS.has(lemma));
  const isRelative = !mark && (base === 'acl' || head.dependents.some(({ xpos }) => xpos === 'PRELS'));
  const isStatement =
    base === 'root' &&
    head.find('punct') !== undefined &&
    !asks(head) &&
    !head.dependents.some(({ xpos }) => xpos === 'PWS');
  const opener = mark || isStatement ? undefined : markOpener(head, isRelative && mayBeLast);
  // *Als hätte er es gewusst*.
  if (mark) return mark.lemma === 'als' && finite.Mood === 'Sub' && head.all('mark').length === 1 ? 'first' : 'last';
  const isMain = base === 'root' || base === 'parataxis';
  if (opener) return (isMain && (asks(head) || base === 'root')) || !mayBeLast ? 'second' : 'last';
  const first = head.is(OF_CLAUSE) ? head.head?.head : head.head;
  if (head.base === 'conj' && first?.Clause === 'last' && mayBeLast) return 'last';
  if (finite.Mood === 'Imp' || (isMain && asks(head))) return 'first';
  if (head.rel === 'acl:relcl' && mayBeLast) return 'last';
  // *Regnet es*, bleiben wir; wir blieben, *regnete es*. „Es regnet“, *sagte er*.
  const isUnreal = finite.Mood === 'Sub' && finite.Tense === 'Past' && !head.find('cc');
  if (head.base === 'advcl' && (isUnreal || commaSide(head) === 'after')) return 'first';
  return head.base === 'parataxis' &&
    (entryOf(head).reporting || followsQuotation(head)) &&
    !head.find('obj') &&
    !head.find('ccomp')
    ? 'first'
    : 'second';
}

/** Dass er *hat* kommen können. */
function markLeadingAuxiliary(head: Word, finite: Word): void {
  const isInfinitive = (word: Word): boolean => word.VerbForm === 'Inf';
  const hasModal = head.all('aux').some((word) => isInfinitive(word) && isModal(word));
  const governsInfinitive = isInfinitive(head) && head.entry.class === 'causing' && head.find('xcomp') !== undefined;
  if (finite.lemma === 'haben' && finite !== head && (hasModal || governsInfinitive)) finite.mark(LEADING);
}

function isCoherent(verb: Word): boolean {
  const { head } = verb;
  if (!head || verb.base !== 'xcomp' || verb.find('punct')) return false;
  return (
    takesBareInfinitive(head) ||
    entryOf(head).coherent ||
    verb.VerbForm === 'Part' ||
    !(verb.find('mark') || verb.getRare('InfForm'))
  );
}

function markClause(head: Word): void {
  const verbs = head.dependents.filter((word) => isAuxiliary(word) && isVerb(word));
  if (isVerb(head)) verbs.push(head);
  if (verbs.length === 0) return;
  settleVerbForms(head, verbs);
  findHiddenZu(head);
  sortCluster(head);
  const finite = verbs.find(({ VerbForm }) => VerbForm === 'Fin');
  head.Clause = finite ? finiteType(head, finite) : 'none';
  if (!finite && isCoherent(head)) head.mark(COHERENT);
  if (finite) markLeadingAuxiliary(head, finite);
}

/** Gives a treebank's tree the marks that syntax gives a phrase tree: each clause's type, its first phrase, and so on. */
export function markClauses(word: Word): void {
  if (!isAuxiliary(word)) markClause(word);
  arrangeDependents(word);
  if (word.head) guessPlace(word);
  if (word.Clause) markParts(word);
  if (word.Clause === 'second') chooseTopic(word);
  if (isExtraposed(word)) word.mark(EXTRAPOSED);
  guessCase(word);
  for (const dependent of word.dependents) markClauses(dependent);
}
