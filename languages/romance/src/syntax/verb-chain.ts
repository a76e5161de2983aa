import { type ClauseRequest, isVerb, type SyntaxContext, type Word } from '@kelma/core/plugin';
import type { Rule, SyntaxDifferences } from './differences.ts';
import { governedBy, isPhrasal, parseVerb } from './roles.ts';
import { finiteForm } from './tenses.ts';

const OF_THE_CLAUSE: ReadonlySet<string> = new Set([
  'nsubj',
  'csubj',
  'mark',
  'cc',
  'conj',
  'punct',
  'parataxis',
  'advcl',
  'case',
]);
const ADVERBS_OF_THE_CLAUSE: ReadonlySet<string> = new Set(['negator', 'negative', 'sentence', 'frequency', 'linking']);

/** What a user's lexicon or a lemma said of a verb, which is not true of the modal that takes its place. */
const VERB_FEATURES = ['Aux', 'HAspire', 'Object', 'Infinitive', 'Pronominal'];

const UNDER_MODAL = 'under a modal';

/** The verbs of one clause of a phrase tree, from its head down: *peut*, *être* en train de, *lire*. */
export function verbsOfClause(verb: Word): Word[] {
  const infinitive = verb.all('xcomp').find(({ Class }) => Class === UNDER_MODAL);
  return infinitive ? [verb, ...verbsOfClause(infinitive)] : [verb];
}

function staysWithModal(word: Word): boolean {
  if (word.place === 'front' || word.rel === 'expl:subj' || OF_THE_CLAUSE.has(word.base)) return true;
  return word.base === 'advmod' && ADVERBS_OF_THE_CLAUSE.has(word.Class ?? '');
}

/**
 * Turns a verb into the modal `lemma`, as UD has it, and returns its infinitive, which takes the objects along.
 * The word stays where it is, since other requests point to it.
 */
function giveWayTo(verb: Word, lemma: string, language: SyntaxDifferences, context: SyntaxContext): Word {
  const parts = isPhrasal(lemma) ? parseVerb(lemma, language) : undefined;
  const lower = verb.dependents.filter((word) => !staysWithModal(word));
  verb.setDependents(verb.dependents.filter(staysWithModal));
  const infinitive = verb.add(verb.lemma, 'VERB', 'xcomp');
  infinitive.setDependents(lower);
  infinitive.Voice = verb.Voice;
  infinitive.Class = UNDER_MODAL;
  context.lookUp(infinitive);

  for (const name of VERB_FEATURES) if (verb.get(name)) verb.set(name, undefined);
  verb.Voice = undefined;
  verb.lemma = parts?.verb ?? lemma;
  context.lookUp(verb);
  if (parts?.rest) verb.add(parts.rest, 'X', 'compound');
  if (parts?.isReflexive) {
    verb
      .add(language.pronouns.reflexive.subject, 'PRON', 'obj')
      .assign({ PronType: 'Prs', Reflex: 'Yes', Class: 'clitic' });
  }
  const link =
    parts?.preposition ??
    governedBy(verb, 'Infinitive', language.verbs.infinitivePrepositions, language, parts?.isReflexive === true);
  if (link) infinitive.add(link, 'ADP', 'mark');
  return infinitive;
}

function addAuxiliary(verb: Word, lemma: string, rel: 'aux' | 'aux:pass'): Word {
  return verb.add(lemma, 'AUX', rel);
}

function makeParticiple(verb: Word): void {
  verb.VerbForm = 'Part';
  verb.Tense = 'Past';
}

/** Adds the auxiliaries of the progressive and the passive, and returns the first verb, which has no form yet. */
function addInnerAuxiliaries(verb: Word, progressive: string | undefined, passive: string | undefined): Word {
  let first = verb;
  if (passive) {
    makeParticiple(first);
    first = addAuxiliary(verb, passive, 'aux:pass');
  }
  if (progressive) {
    first.VerbForm = 'Ger';
    first = addAuxiliary(verb, progressive, 'aux');
  }
  return first;
}

function markCopula(verb: Word, { verbs }: SyntaxDifferences): void {
  const predicate = verbs.copulas.includes(verb.lemma) ? verb.find('xcomp') : undefined;
  if (predicate && !isVerb(predicate) && !verb.find('aux')) verb.upos = 'AUX';
}

/** Les lettres *écrites*, les filles *arrivées*: a past participle needs no auxiliary. */
function isBareParticiple(verb: Word, request: ClauseRequest, { verbs }: SyntaxDifferences): boolean {
  if (request.mood !== 'participle' || request.modal || request.perfect || request.aspect === 'progressive')
    return false;
  if (request.passive) return true;
  return request.tense === 'past' && !request.reflexive && verbs.perfectAuxiliary(verb) === verbs.passiveAuxiliary;
}

// Elle n'*a* pas *pu être vue*; ela *tinha estado lendo*.
export const verbChain: Rule<ClauseRequest> = (verb, request, language, context) => {
  const { verbs } = language;
  const { mood, modal } = request;
  if (isBareParticiple(verb, request, language)) return makeParticiple(verb);

  const { progressive } = verbs;
  const isProgressive = request.aspect === 'progressive' && mood !== 'gerund' && mood !== 'participle';
  let main = verb;
  if (modal) main = giveWayTo(main, modal, language, context);
  if (isProgressive && progressive.link) {
    if (main !== verb) main.VerbForm = 'Inf';
    main = giveWayTo(main, progressive.verb, language, context);
    main.add(progressive.link, 'ADP', 'mark');
  }
  const firstOfMain = addInnerAuxiliaries(
    main,
    isProgressive && !progressive.link ? progressive.verb : undefined,
    request.passive ? verbs.passiveAuxiliary : undefined,
  );
  if (main !== verb) firstOfMain.VerbForm = 'Inf';
  let first = main === verb ? firstOfMain : verb;

  const finite = mood === undefined || mood === 'subjunctive' ? finiteForm(request, verbs.tenses) : undefined;
  if (finite ? finite.isCompound : request.perfect || (request.tense === 'past' && mood !== 'imperative')) {
    makeParticiple(first);
    first = addAuxiliary(verb, verbs.perfectAuxiliary(first), 'aux');
  }
  if (mood === 'infinitive') first.VerbForm = 'Inf';
  else if (mood === 'gerund' || mood === 'participle') first.VerbForm = 'Ger';
  else {
    // Qu'il *parte*.
    const isWish =
      !finite &&
      verb.dependents.some(({ base, silent }) => (base === 'nsubj' || base === 'expl') && !silent && verb.find('mark'));
    first.VerbForm = 'Fin';
    first.Mood = finite?.Mood ?? (isWish ? 'Sub' : 'Imp');
    first.Tense = finite ? finite.Tense : isWish ? 'Pres' : undefined;
  }
  markCopula(main, language);
};
