import { subjectOf } from '../agreement/sources.ts';
import type { Aspect, Tense } from '../phrase/types.ts';
import { isVerb, ownSubject } from '../syntax/roles.ts';
import { type ClauseRequest, clauseRequest } from '../tree/requests.ts';
import { subtree, type Word } from '../tree/word.ts';
import type { ClauseChange, GivenClause } from './declarations.ts';
import { clauseAt, type Draft } from './draft.ts';
import { isStop } from './punctuation.ts';
import { editingOf, formFeatures, rebuild, reform, runRules } from './verb-chain.ts';

/** What else a new tense changes. Without these, the clause keeps its own. */
export interface TenseOptions {
  readonly perfect?: boolean;
  /** `simple` is neither progressive nor imperfective. */
  readonly aspect?: Aspect | 'simple';
}

function clauseOf(draft: Draft, word: Word): GivenClause {
  const { head, verbs } = clauseAt(word);
  const { unsaidCopula } = editingOf(draft);
  if (verbs.length === 0) {
    if (!unsaidCopula || !ownSubject(head)) draft.refuse(word, 'is neither a verb nor the predicate of a clause');
    head.add(unsaidCopula, 'AUX', 'cop').assign({ VerbForm: 'Fin', Tense: 'Pres' });
  }
  for (const verb of verbs) if (draft.sources.get(verb)?.lemma === undefined) draft.reinflect(verb);
  return clauseAt(head);
}

function statementOf(draft: Draft, word: Word, purpose: string): GivenClause {
  const clause = clauseOf(draft, word);
  if (!clause.finite) draft.refuse(word, `has no finite verb, so it can't ${purpose}`);
  if (clause.finite.Mood === 'Imp') draft.refuse(word, `is an order, so it can't ${purpose}`);
  return clause;
}

/** The conjuncts that have the subject of a clause: *came* and *left*. */
function sharers(head: Word): GivenClause[] {
  return head
    .all('conj')
    .filter((word) => !ownSubject(word) && !word.find('expl:subj'))
    .map(clauseAt)
    .filter(({ verbs }) => verbs.length > 0);
}

/** Changes a clause, and those of its conjuncts that the change reaches: *will come and go*, *came and went*. */
function change(draft: Draft, head: Word, what: ClauseChange, asked: Partial<ClauseRequest>): void {
  const conjuncts = sharers(head);
  const { VerbForm, Tense: tense } = head;
  rebuild(draft, head, what, asked);
  for (const { head: conjunct, verbs, finite } of conjuncts) {
    const isAlike = isVerb(head) && verbs.length === 1 && conjunct.VerbForm === VerbForm && conjunct.Tense === tense;
    const sharesAuxiliary = isAlike && (!finite || what === 'question');
    if (sharesAuxiliary && (head.VerbForm !== VerbForm || head.Tense !== tense))
      reform(draft, conjunct, formFeatures(head));
    else if (finite && what === 'tense' && finite.Mood !== 'Imp') rebuild(draft, conjunct, what, asked);
  }
}

export function setTense(draft: Draft, word: Word, tense: Tense, { perfect, aspect }: TenseOptions): void {
  const asked: Partial<ClauseRequest> = { tense };
  if (perfect !== undefined) asked.perfect = perfect;
  if (aspect !== undefined) asked.aspect = aspect === 'simple' ? undefined : aspect;
  change(draft, statementOf(draft, word, 'have a tense').head, 'tense', asked);
}

export function negate(draft: Draft, word: Word): void {
  if (editingOf(draft).isNegated(clauseAt(word).head)) return;
  change(draft, clauseOf(draft, word).head, 'negation', { negated: true });
}

/** The mark that ends a clause, before any closing quotation mark or bracket. */
function endOf(head: Word): Word | undefined {
  const words = subtree(head).filter(({ source }) => source !== undefined);
  words.sort((a, b) => b.position - a.position);
  if (words[0]?.lemma === ':' || words[0]?.lemma === ';') return words[0];
  const last = words.find((word) => word.upos !== 'PUNCT' || isStop(word));
  return last && isStop(last) ? last : undefined;
}

export function ask(draft: Draft, word: Word): void {
  const { head } = statementOf(draft, word, 'ask');
  let sentence = head;
  while (sentence.head && (sentence.base === 'conj' || sentence.base === 'parataxis')) sentence = sentence.head;
  if (sentence.head) draft.refuse(word, "heads a subordinate clause, which can't ask");
  if (subjectOf(head)?.head !== head && head.base === 'conj')
    draft.refuse(word, `shares the subject of ${draft.name(head.head as Word)}: ask with that`);
  const end = endOf(sentence);
  if (end?.lemma.includes('?') && head === sentence) return;
  change(draft, head, 'question', { question: true });
  const mark = end ?? sentence.add('?', 'PUNCT', 'punct');
  mark.lemma = '?';
  mark.form = '';
}

const isFronted = (phrase: Word): boolean => phrase.PronType === 'Rel' || phrase.Class === 'wh';

function personalPronoun(draft: Draft, word: Word, { Person = '3', Number: number = 'Sing', Gender }: Word): void {
  word.assign({ Person, Number: number, Gender }).silent = false;
  word.request = { type: 'pronoun', kind: undefined, formal: false, noun: undefined };
  draft.pipeline.syntax(word);
}

export function makePassive(draft: Draft, word: Word): void {
  const editing = editingOf(draft);
  const clause = statementOf(draft, word, 'be made passive');
  const { head: verb } = clause;
  const subject = ownSubject(verb);
  const object = verb.find('obj');
  if (verb.find('aux:pass') || verb.Voice === 'Pass') draft.refuse(word, 'is passive already');
  const isIndirect =
    object?.Case === 'Dat' || object?.all('case').some((each) => each.upos === 'ADP' && !each.find('fixed'));
  if (!object || isIndirect || !isVerb(verb) || verb.find('cop'))
    draft.refuse(word, 'has no object to become the subject of a passive');
  if (verb.dependents.some(({ Reflex, base }) => Reflex === 'Yes' && base !== 'obl'))
    draft.refuse(word, 'is reflexive, so it has no passive');
  if (!subject || verb.find('expl') || (subject.silent && !editing.dropsSubjects))
    draft.refuse(word, 'has no subject of its own to become the agent');
  if (verb.find('aux:caus')) draft.refuse(word, 'is causative, so it has no passive');
  const isPartitive = object.Class === 'clitic' && !editing.changePronoun(object, {});
  if (isPartitive) draft.refuse(object, "can't be a subject");
  const fronted = [subject, object].find(isFronted);
  if (fronted) draft.refuse(word, `can't be made passive, since ${draft.name(fronted)} has to open its clause`);

  const isGeneric = subject.lemma === editing.genericSubject;
  for (const { head: conjunct, finite } of sharers(verb)) {
    if (!finite) draft.refuse(word, `shares its auxiliary with ${draft.name(conjunct)}, which would stay active`);
    // *A car was bought by her, and* she *left*.
    const pronoun = conjunct.add('', 'PRON', 'nsubj').assign({ Kind: subject.Kind });
    if (isGeneric) pronoun.lemma = subject.lemma;
    else personalPronoun(draft, pronoun, subject.find('conj') ? finite : subject);
    pronoun.silent = subject.silent;
  }
  if (subject.silent) personalPronoun(draft, subject, subject);
  if (isGeneric) subject.detach();
  const roles = new Map(verb.dependents.map((each) => [each, each.rel]));
  const form = formFeatures(verb);
  for (const each of editing.release?.(clause, 'voice') ?? []) draft.loose.add(each);
  reform(draft, verb, {});
  // The new auxiliary takes the verb's place in the chain, whatever stands above it.
  const inner = verb.all('aux').map((each) => each.detach());
  runRules(draft, verb, clauseRequest('main', { passive: true, mood: 'infinitive' }), editing.rules.voice);
  if (object.base === 'obj') draft.refuse(word, 'has no passive');
  const auxiliary = verb.find('aux:pass') ?? verb;
  reform(draft, auxiliary, form);
  auxiliary.source ??= verb.source;
  auxiliary.position = verb.position - 0.5;
  verb.setDependents([...inner, ...verb.dependents]);
  for (const [each, rel] of roles) {
    if (each.rel === rel) continue;
    for (const member of [each, ...each.all('conj')]) {
      member.Case = undefined;
      draft.settled.add(member);
    }
    draft.loose.add(each);
  }
  rebuild(draft, verb, 'voice');
}
