import { type ClauseRequest, isFiniteClause, ownSubject, type SyntaxRule, type Word } from '@kelma/core/plugin';
import { MODALS, takesGerund } from '../lexicon/verbs.ts';
import type { EnglishOptions } from '../options.ts';
import { addNot } from './negation.ts';
import { addModalAndTense } from './tenses.ts';

/** The form that an auxiliary gives the verb after it. */
type Governed = 'infinitive' | 'pastParticiple' | 'presentParticiple';

function setForm(verb: Word, form: Governed): void {
  verb.VerbForm = form === 'infinitive' ? 'Inf' : 'Part';
  if (form !== 'infinitive') verb.Tense = form === 'pastParticiple' ? 'Past' : 'Pres';
}

/** Builds *will have been being built* from the left: each verb gets its form from the one before. */
export class Chain {
  first: Word | undefined;
  readonly verb: Word;
  private governed: Governed | undefined;

  constructor(verb: Word) {
    this.verb = verb;
  }

  link(word: Word, governs?: Governed): void {
    if (this.governed) setForm(word, this.governed);
    this.first ??= word;
    this.governed = governs;
  }

  auxiliary(lemma: string, governs: Governed, rel: 'aux' | 'aux:pass' = 'aux'): void {
    this.link(this.verb.add(lemma, 'AUX', rel), governs);
  }

  /** A verb that works as a modal, with what follows it: *be able to*, *want [to]*, *keep [-ing]*. */
  catenative(phrase: string): void {
    const [lemma = phrase, ...rest] = phrase.split(' ');
    const governs = takesGerund(phrase) ? 'presentParticiple' : 'infinitive';
    this.link(this.verb.add(lemma, lemma === 'be' || lemma === 'ought' ? 'AUX' : 'VERB', 'aux'), governs);
    for (const word of rest) if (word !== 'to') this.verb.add(word, 'ADJ', 'aux');
    if (governs === 'infinitive' || rest.includes('to')) this.verb.add('to', 'PART', 'aux');
  }
}

/** Whether a verb can stand before *not* or the subject. Any other needs *do*. */
export function isOperator(verb: Word): boolean {
  return verb.upos === 'AUX' || verb.lemma === 'be';
}

function buildChain(verb: Word, request: ClauseRequest, contractions: boolean): void {
  const { mood, negated } = request;
  const chain = new Chain(verb);
  const isBare = mood === 'subjunctive' && request.tense === 'present';
  if (verb.lemma === 'be' && !request.existential) verb.upos = 'AUX';

  addModalAndTense(chain, request, isFiniteClause(request) && mood !== 'imperative' && !isBare);
  const isPast = request.tense === 'past';
  const isReduced = mood === 'participle' && !chain.first;
  if (request.aspect === 'progressive' && !(isReduced || (mood === 'gerund' && !chain.first))) {
    chain.auxiliary('be', 'presentParticiple');
  }
  // The messages *sent*, but the messages *being sent*.
  const isBareParticiple = isReduced && request.passive && request.aspect !== 'progressive';
  if (request.passive && !isBareParticiple) chain.auxiliary('be', 'pastParticiple', 'aux:pass');
  chain.link(verb);

  const first = chain.first as Word;
  if (mood === 'infinitive') setForm(first, 'infinitive');
  else if (mood === 'gerund') first.VerbForm = 'Ger';
  else if (mood === 'participle') setForm(first, isBareParticiple ? 'pastParticiple' : 'presentParticiple');
  else if (mood === 'imperative') command(verb, first, negated);
  else if (isBare && verb.Clause !== 'inverted') setForm(first, 'infinitive');
  else {
    const needsDo = (negated || verb.Clause === 'inverted') && !isOperator(first);
    const finite = needsDo ? support(verb, first, 'do') : first;
    finite.VerbForm = 'Fin';
    if (finite.upos !== 'AUX' || !MODALS.has(finite.lemma)) {
      finite.Mood = mood === 'subjunctive' && isPast ? 'Sub' : 'Ind';
      finite.Tense = isPast ? 'Past' : 'Pres';
    }
  }
  // There is no *mayn't*.
  if (negated)
    addNot(verb, contractions && verb.Clause === 'inverted' && mood !== 'imperative' && first.lemma !== 'may');
}

// *Will not have been* seen: gives a verb its auxiliaries, its *not*, and the form of each.
export function verbChain({ contractions = false }: EnglishOptions): SyntaxRule<ClauseRequest> {
  return (verb, request) => buildChain(verb, request, contractions);
}

// She was singing and [was] dancing; will she sing and [will] dance? A *not* needs its auxiliary.
export function elideAuxiliaries(verb: Word, request: ClauseRequest): void {
  if (request.elideAuxiliaries && !request.negated) for (const auxiliary of verb.all('aux')) auxiliary.silent = true;
}

// *Do* not go; *does* she go?
function support(verb: Word, first: Word, lemma: string): Word {
  setForm(first, 'infinitive');
  return verb.add(lemma, 'AUX', 'aux');
}

// *Close* it; *do* not close it; *let's* close it; *let* her close it.
function command(verb: Word, first: Word, negated: boolean): void {
  const subject = ownSubject(verb);
  const needsLet = subject !== undefined && !subject.silent;
  const finite = needsLet || negated ? support(verb, first, needsLet ? 'let' : 'do') : first;
  finite.VerbForm = 'Fin';
  finite.Mood = 'Imp';
  if (needsLet) verb.Clause = 'inverted';
  if (subject?.lemma === 'we' && !subject.find('conj')) subject.Class = 'clitic';
}
