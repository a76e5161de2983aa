import { type ClauseRequest, isFiniteClause, ownSubject, Word } from '@kelma/core/plugin';
import { PRESENT_ONLY, STATIVE } from '../lexicon/verbs.ts';

type Aspect = 'Perf' | 'Imp';

/** A word before the verb: a particle, or *kien* in one of its aspects. */
type Marker = 'se' | 'qed' | 'kien' | 'jkun';

/** The markers of a tense, and the aspect of the verb after them. */
type Tense = readonly [markers: readonly Marker[], aspect: Aspect];

const TENSES: Readonly<
  Record<'present' | 'past' | 'future' | 'conditional' | 'none', Record<'simple' | 'progressive' | 'perfect', Tense>>
> = {
  present: { simple: [[], 'Imp'], progressive: [['qed'], 'Imp'], perfect: [[], 'Perf'] },
  past: { simple: [[], 'Perf'], progressive: [['kien', 'qed'], 'Imp'], perfect: [['kien'], 'Perf'] },
  future: { simple: [['se'], 'Imp'], progressive: [['se', 'jkun', 'qed'], 'Imp'], perfect: [['se', 'jkun'], 'Perf'] },
  conditional: {
    simple: [['kien'], 'Imp'],
    progressive: [['kien', 'jkun', 'qed'], 'Imp'],
    perfect: [['kien', 'jkun'], 'Perf'],
  },
  // After another verb: *irid ikun kiteb*.
  none: { simple: [[], 'Imp'], progressive: [['jkun', 'qed'], 'Imp'], perfect: [['jkun'], 'Perf'] },
};

const HABITUAL_PAST: Tense = [['kien'], 'Imp'];

function tenseOf(request: ClauseRequest, lemma: string, isProgressive: boolean): Tense {
  const { mood, perfect } = request;
  const isUntensed =
    !isFiniteClause(request) || mood === 'imperative' || (mood === 'subjunctive' && request.tense === 'present');
  const tense = isUntensed ? 'none' : request.tense;
  const isPast = tense === 'past' || (tense === 'present' && perfect);
  if (STATIVE.has(lemma)) {
    // *Kien* and *kellu* have one past, and *jaf* and *hemm* borrow it.
    if (isPast) return lemma === 'kien' || lemma === 'kellu' ? TENSES.past.simple : HABITUAL_PAST;
    return TENSES[tense].simple;
  }
  if (isProgressive) return TENSES[isPast ? 'past' : tense].progressive;
  if (isPast && request.aspect === 'imperfective') return HABITUAL_PAST;
  return TENSES[tense][perfect && mood !== 'imperative' ? 'perfect' : 'simple'];
}

function conjugated(verb: Word, aspect: Aspect): Word {
  verb.VerbForm = 'Fin';
  verb.Mood = 'Ind';
  verb.Aspect = aspect;
  return verb;
}

const isExistential = ({ lemma }: Word): boolean => lemma === 'hemm' || lemma === 'hawn';

/** "Have", *hemm* and *fadal* have no subject for an auxiliary to agree with: *se jkun hemm*, *kien ikolli*. */
export function isImpersonal(verb: Word): boolean {
  return isExistential(verb) || verb.lemma === 'kellu' || verb.lemma === 'fadal';
}

function impersonal(auxiliary: Word, verb: Word): Word {
  if (isImpersonal(verb)) {
    auxiliary.assign({ Person: '3', Number: 'Sing', Gender: 'Masc' });
  }
  return auxiliary;
}

/** Verbs of coming and going show the progressive by their participle: *sejjer*, *kienet ġejja*. */
const PARTICIPLE_FOR_QED = ['mar', 'ġie'];

function addMarkers(verb: Word, markers: readonly Marker[], next: Word | undefined): void {
  for (const marker of markers) {
    if (marker === 'se' || marker === 'qed') verb.add(marker, 'AUX', 'aux:part').Class = 'invariable';
    else {
      const auxiliary = conjugated(verb.add('kien', 'AUX', 'aux'), marker === 'kien' ? 'Perf' : 'Imp');
      if (next) impersonal(auxiliary, next);
    }
  }
}

/** Adds the markers and gives the aspect to what follows them: the verb, or *ġie* before its participle. */
function addVerb(verb: Word, request: ClauseRequest, [markers, aspect]: Tense, isFirst: boolean): void {
  const isPresent = isFirst && markers.length === 0 && aspect === 'Imp' && request.mood === undefined;
  if (PRESENT_ONLY.has(verb.lemma) && !request.passive) {
    // Se *jkun* hemm, irid *ikun* jaf.
    addMarkers(
      verb,
      isPresent || (markers.at(-1) === 'kien' && request.tense !== 'conditional') ? markers : [...markers, 'jkun'],
      verb,
    );
    if (isExistential(verb)) verb.assign({ VerbForm: 'Fin', Class: 'invariable' });
    else conjugated(verb, 'Imp');
  } else if (request.passive) {
    addMarkers(verb, markers, verb);
    const isReduced = request.mood === 'participle' && isFirst && markers.length === 0;
    if (!isReduced) conjugated(verb.add('ġie', 'AUX', 'aux:pass'), aspect);
    verb.VerbForm = 'Part';
  } else if (markers.at(-1) === 'qed' && PARTICIPLE_FOR_QED.includes(verb.lemma)) {
    addMarkers(verb, markers.slice(0, -1), verb);
    verb.VerbForm = 'Part';
    verb.Voice = 'Act';
  } else {
    addMarkers(verb, markers, verb);
    conjugated(verb, aspect);
    if (isPresent && (verb.lemma === 'kellu' || verb.lemma === 'kien')) inThePresent(verb);
  }
}

/** *Għandu* and the copula have a present that is not their imperfect. */
function inThePresent(verb: Word): void {
  verb.Aspect = undefined;
  verb.Tense = 'Pres';
}

function addModal(verb: Word, request: ClauseRequest, modal: string): void {
  const lemma = MODAL_LEMMAS.get(modal) ?? modal;
  const [markers, aspect] = tenseOf(request, lemma, false);
  const auxiliary = new Word(lemma, 'AUX', 'aux');
  auxiliary.markup = verb.markup;
  addMarkers(verb, markers, lemma === 'kellu' ? auxiliary : verb.lemma === 'kellu' ? undefined : verb);
  conjugated(verb.attach(auxiliary), aspect);
  if (verb.lemma !== 'kellu') impersonal(auxiliary, verb);
  if (lemma === 'kellu' && markers.length === 0 && aspect === 'Imp' && request.mood === undefined)
    inThePresent(auxiliary);
}

/** Modals are better known by their present. */
const MODAL_LEMMAS: ReadonlyMap<string, string> = new Map([
  ["jista'", "seta'"],
  ['jista’', "seta'"],
  ['irid', 'ried'],
  ['jrid', 'ried'],
  ['għandu', 'kellu'],
  ['jixtieq', 'xtaq'],
]);

/** The first word of a clause's chain of verbs. */
export function firstVerb(verb: Word): Word {
  return verb.find('aux') ?? verb;
}

// *Ikteb*, *iktbu*; *ejja* niktbu; *ħa* jikteb.
function command(verb: Word): void {
  const subject = ownSubject(verb);
  const person = subject?.Person ?? (subject ? '3' : '2');
  if (person === '2') {
    const first = firstVerb(verb);
    // "Have" has no imperative.
    if (first.lemma === 'kellu') first.Person = '2';
    else first.assign({ Mood: 'Imp', Aspect: undefined });
    if (!subject) verb.add('int', 'PRON', 'nsubj').assign({ Person: '2', Number: 'Sing', PronType: 'Prs' });
  } else
    verb.add(person === '1' && subject?.Number === 'Plur' ? 'ejja' : 'ħa', 'PART', 'discourse').Class = 'hortative';
}

/** Ħarġet wara li *kielet*: what came before a past event is past too, though other languages have an infinitive. */
function isEarlierInThePast(verb: Word, request: ClauseRequest): boolean {
  const { use, perfect, conjunction } = request;
  if (isFiniteClause(request) || (use !== 'adverbial' && use !== 'prepositional') || PRESENT_ONLY.has(verb.lemma))
    return false;
  const outer = verb.head?.request;
  const isEarlier = perfect || (conjunction ?? verb.find('mark')?.lemma)?.startsWith('wara') === true;
  return isEarlier && outer?.type === 'clause' && (outer.tense === 'past' || outer.perfect);
}

// *Kien se jkun qed jikteb*: the markers of the tense, then a modal, then *ġie* of the passive, then the verb.
export function verbChain(verb: Word, request: ClauseRequest): void {
  const { modal } = request;
  const isProgressive = request.aspect === 'progressive';
  if (modal) {
    addModal(verb, request, modal);
    addVerb(verb, request, TENSES.none[isProgressive && !STATIVE.has(verb.lemma) ? 'progressive' : 'simple'], false);
  } else
    addVerb(
      verb,
      request,
      isEarlierInThePast(verb, request) ? TENSES.past.simple : tenseOf(request, verb.lemma, isProgressive),
      true,
    );
  if (request.mood === 'imperative') command(verb);
}

// Kienet qed tkanta u [kienet qed] tiżfen.
export function elideAuxiliaries(verb: Word, request: ClauseRequest): void {
  const isNegative = verb.dependents.some(({ Polarity }) => Polarity === 'Neg');
  if (request.elideAuxiliaries && !isNegative && !PRESENT_ONLY.has(verb.lemma))
    for (const auxiliary of verb.all('aux')) auxiliary.silent = true;
}
