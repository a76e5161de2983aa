import { adj, type Clause, pronoun } from '@kelma/core';
import { type Grammar, perGrammar } from '../grammar.ts';
import { type Agreeing, firstGiving, pronominal } from './agreeing.ts';
import { NUMBERS, Readings, STAND_IN, sampleNoun, textOf } from './samples.ts';

type ClauseFields = Omit<Clause, 'type'>;

const TENSES = ['present', 'past', 'future', 'conditional'] as const;

/** The forms of a finite verb, the likeliest first. */
function finiteForms({ language }: Grammar): ClauseFields[] {
  const forms: ClauseFields[] = [
    ...TENSES.map((tense) => ({ tense })),
    ...TENSES.map((tense) => ({ tense, perfect: true })),
    { tense: 'past', aspect: 'imperfective' },
    ...TENSES.slice(0, 2).map((tense) => ({ tense, aspect: 'progressive' as const })),
    ...TENSES.slice(0, 3).map((tense) => ({ tense, mood: 'subjunctive' as const })),
    { mood: 'subjunctive', perfect: true },
    ...(language.forms ?? []).map((form) => ({ form })),
  ];
  return forms.flatMap((form) => [form, { ...form, negated: true }]);
}

/** A clause about the referent, which is its subject or, in the passive, its object. */
export function saidOf(fields: ClauseFields, isPredicateSaid = true): Agreeing {
  const [role, rel] = fields.passive ? (['object', 'obj'] as const) : (['subject', 'nsubj'] as const);
  return {
    kind: 'verb',
    excerpt: (referent) => ({
      phrase: { type: 'clause', end: 'none', ...fields, [role]: referent },
      without: isPredicateSaid ? [rel] : [rel, 'xcomp'],
    }),
  };
}

/** A verb with the referent as its pronoun: *le supprimer*, *excluí-lo*. */
function doneTo(fields: ClauseFields): Agreeing {
  return {
    kind: 'pronoun',
    excerpt: (referent) => ({
      phrase: { type: 'clause', end: 'none', ...fields, object: pronominal(referent) },
      without: ['nsubj'],
    }),
  };
}

function* withTexts<Reading>(
  grammar: Grammar,
  readings: readonly Reading[],
  agreeing: (reading: Reading) => Agreeing,
): Generator<readonly [string, Reading]> {
  for (const number of NUMBERS) {
    for (const reading of readings) yield [textOf(grammar, agreeing(reading).excerpt(sampleNoun(number))), reading];
  }
}

const withoutPredicate = (fields: ClauseFields): Agreeing => saidOf({ ...fields, complement: adj(STAND_IN) }, false);

const copulaReadings = perGrammar((grammar) => {
  const { copulas, modals } = grammar;
  const verbs = [
    ...copulas.map((verb) => ({ verb })),
    ...modals.flatMap((modal) => copulas.slice(0, 2).map((verb) => ({ verb, modal }))),
  ];
  const clauses = finiteForms(grammar).flatMap((form) => verbs.map((verb) => ({ ...form, ...verb })));
  return new Readings(withTexts(grammar, copulas.length > 0 ? clauses : [], withoutPredicate));
});

const commonVerbReadings = perGrammar((grammar) => {
  const verbs = [...grammar.verbs, ...grammar.modals];
  const clauses = finiteForms(grammar).flatMap((form) => verbs.map((verb) => ({ ...form, verb })));
  return new Readings(withTexts(grammar, clauses, saidOf));
});

const PERSONS = ([2, 1, 3] as const).flatMap((person) => NUMBERS.map((number) => pronoun({ person, number })));

/** All that a translator may write of a verb whose dictionary form is known. */
function usesOf(grammar: Grammar, verb: string): Agreeing[] {
  const forms = finiteForms(grammar).map((form) => ({ ...form, verb }));
  const modals = grammar.modals.flatMap((modal) => forms.map((form) => ({ ...form, modal })));
  const voices = (clauses: ClauseFields[]): ClauseFields[] =>
    [{}, { passive: true }, { reflexive: true }].flatMap((voice) => clauses.map((each) => ({ ...each, ...voice })));
  const imperatives = [false, true].map((negated) => ({ verb, mood: 'imperative' as const, negated }));
  return [
    ...voices(forms).map((fields) => saidOf(fields)),
    ...[false, true].map((negated) => doneTo({ verb, mood: 'infinitive', negated })),
    ...[...imperatives, ...forms].flatMap((form) => PERSONS.map((subject) => doneTo({ ...form, subject }))),
    ...voices(modals).map((fields) => saidOf(fields)),
  ];
}

/** The clause in which a copula, with any modal and negation, is these words. */
export function readCopula(grammar: Grammar, text: string): ClauseFields | undefined {
  return copulaReadings(grammar).find(text);
}

/** Whether a predicate can follow its subject directly, as in Maltese *id-dar kbira*. */
export function lacksCopula(grammar: Grammar): boolean {
  const [verb] = grammar.copulas;
  return verb !== undefined && textOf(grammar, withoutPredicate({ verb }).excerpt(sampleNoun('singular'))) === '';
}

export function readCommonVerb(grammar: Grammar, text: string): Agreeing | undefined {
  const copula = readCopula(grammar, text);
  if (copula) return withoutPredicate(copula);
  const other = commonVerbReadings(grammar).find(text);
  return other && saidOf(other);
}

export function readVerb(grammar: Grammar, text: string, lemma: string): Agreeing | undefined {
  return firstGiving(grammar, text, usesOf(grammar, lemma));
}
