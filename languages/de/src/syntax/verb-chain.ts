import { type ClauseRequest, isFiniteClause, type Word } from '@kelma/core/plugin';
import { BARE_INFINITIVE, CAUSING_OR_SEEING, MODALS } from '../lexicon/verb-complements.ts';
import { addTense, perfectAuxiliary } from './tenses.ts';

/** Builds *gelesen worden sein wird* from the main verb outwards: each auxiliary gives the verb before it its form. */
export class Chain {
  /** The verb that governs all others. */
  top: Word;
  /** How many infinitives end the chain. */
  private infinitives: number;
  private readonly verb: Word;

  constructor(verb: Word) {
    this.verb = verb;
    this.top = verb;
    this.infinitives = verb.find('xcomp')?.Class === 'coherent' ? 1 : 0;
  }

  afterInfinitive(lemma: string): void {
    this.top.VerbForm = 'Inf';
    this.infinitives++;
    this.add(lemma, 'aux');
  }

  afterParticiple(lemma: string, rel: 'aux' | 'aux:pass'): void {
    this.top.VerbForm = 'Part';
    this.top.Tense = 'Past';
    this.infinitives = 0;
    this.add(lemma, rel);
  }

  /** Hat kommen *können*, hat ihn kommen *sehen*: after an infinitive, these have an infinitive for a participle. */
  perfect(isTensed: boolean): void {
    const { lemma } = this.top;
    const isReplaced =
      isTensed && this.infinitives > 0 && (MODALS.has(lemma) || CAUSING_OR_SEEING.has(lemma) || lemma === 'brauchen');
    if (!isReplaced) this.afterParticiple(perfectAuxiliary(this.top), 'aux');
    else {
      this.afterInfinitive('haben');
      this.top.Class = 'leading';
    }
  }

  /** Dass er *wird* kommen können. */
  future(): void {
    const leads = this.top.Class === 'leading' || (this.infinitives > 0 && MODALS.has(this.top.lemma));
    this.afterInfinitive('werden');
    if (leads) this.top.Class = 'leading';
  }

  private add(lemma: string, rel: 'aux' | 'aux:pass'): void {
    this.top = this.verb.add(lemma, 'AUX', rel);
  }
}

function addZu(verb: Word): Word {
  return verb.add('zu', 'PART', 'mark');
}

// Kommen *können*, *zu* kommen *brauchen*.
function addModal(chain: Chain, verb: Word, request: ClauseRequest, modal: string): void {
  // *Möchte* is itself a Konjunktiv: its other tenses are those of *wollen*.
  const isWish = modal === 'möchten' || modal === 'möchte';
  const hasWishForm =
    isFiniteClause(request) && !request.perfect && request.tense !== 'past' && request.tense !== 'future';
  if (!isWish && !BARE_INFINITIVE.has(modal) && modal !== 'lernen') {
    // *Zu* kommen brauchen, gesehen *zu* werden brauchen.
    if (chain.top === verb) addZu(verb).Class = 'of the main verb';
    else markInfinitive(verb);
  }
  chain.afterInfinitive(isWish ? (hasWishForm ? 'möchten' : 'wollen') : modal);
}

/** Gives a verb its auxiliaries, its *zu*, and the form of each. */
export function verbChain(verb: Word, request: ClauseRequest): void {
  const { mood, modal, tense } = request;
  const chain = new Chain(verb);
  if (verb.lemma === 'sein' && verb.find('xcomp')?.Clause === undefined && verb.find('xcomp')) verb.upos = 'AUX';
  const isParticiple = mood === 'participle';
  if (isParticiple && !modal && (request.passive || request.perfect)) {
    verb.assign({ VerbForm: 'Part', Tense: 'Past' });
    return;
  }
  if (request.passive) chain.afterParticiple('werden', 'aux:pass');
  if (modal) addModal(chain, verb, request, modal);
  // Neither Konjunktiv has a past but the perfect.
  if (request.perfect || (tense === 'past' && request.form !== undefined)) chain.perfect(isFiniteClause(request));
  if (isFiniteClause(request)) addTense(verb, chain, request);
  else if (isParticiple) chain.top.assign({ VerbForm: 'Part', Tense: 'Pres' });
  else chain.top.VerbForm = 'Inf';
}

/** *Zu lesen*, *gelesen zu haben*: the last verb has it. */
export function markInfinitive(verb: Word): void {
  const last = verb.all('aux').at(-1);
  addZu(verb);
  if (last) verb.attach(last);
}
