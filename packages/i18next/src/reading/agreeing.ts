import { adj, type Clause, type GrammaticalNumber, type NounPhrase, type Phrase, pronoun } from '@kelma/core';
import type { Excerpt, Grammar } from '../grammar.ts';
import { type Group, groupError } from '../syntax/tokens.ts';
import { CASES, underPreposition } from './frames.ts';
import {
  GENDERS,
  lemmaCandidates,
  NUMBERS,
  perGrammar,
  Readings,
  SAMPLE_HEADS,
  sampleNoun,
  textOf,
} from './samples.ts';

/** Words that agree with a noun elsewhere: the tree that says them, given that noun. */
export interface Agreeing {
  readonly kind: 'verb' | 'adjective' | 'subject' | 'pronoun';
  excerpt(referent: Phrase): Excerpt;
}

type ClauseFields = Omit<Clause, 'type'>;

const [STAND_IN] = SAMPLE_HEADS;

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

export function pronominal(phrase: Phrase, fields?: Partial<NounPhrase>): Phrase {
  if (phrase.type === 'np') return { ...phrase, ...fields, pronominal: true };
  if (phrase.type === 'pronoun') return { ...phrase, case: fields?.case };
  if (phrase.type !== 'coord') return pronoun({ case: fields?.case });
  return pronoun({ number: 'plural', case: fields?.case });
}

/** A clause about the referent, which is its subject or, in the passive, its object. */
function saidOf(fields: ClauseFields, isPredicateSaid = true): Agreeing {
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
  const verbs = [...copulas.map((verb) => ({ verb })), ...modals.map((modal) => ({ verb: copulas[0], modal }))];
  const clauses = finiteForms(grammar).flatMap((form) => verbs.map((verb) => ({ ...form, ...verb })));
  return new Readings(withTexts(grammar, copulas.length > 0 ? clauses : [], withoutPredicate));
});

const commonVerbReadings = perGrammar((grammar) => {
  const verbs = [...grammar.verbs, ...grammar.modals];
  const clauses = finiteForms(grammar).flatMap((form) => verbs.map((verb) => ({ ...form, verb })));
  return new Readings(withTexts(grammar, clauses, saidOf));
});

const PERSONS = NUMBERS.flatMap((number) => [pronoun({ person: 2, number }), pronoun({ person: 1, number })]);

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

/** A pronoun for the referent in each role that it may have. */
function pronounUses(grammar: Grammar, text: string): Agreeing[] {
  const clause: Clause = { type: 'clause', subject: pronoun({ person: 1, number: 'plural' }), verb: STAND_IN };
  const roles = [
    ['subject', 'nsubj'],
    ['object', 'obj'],
    ['indirectObject', 'iobj'],
  ] as const;
  const prepositions = [...text.split(' ', 1).filter((word) => grammar.prepositions.has(word)), ...grammar.contracting];
  const excerpts: Agreeing['excerpt'][] = [
    ...roles.map(([role, only]) => (referent: Phrase) => ({
      phrase: { ...clause, [role]: pronominal(referent) },
      only,
    })),
    ...prepositions.flatMap((preposition) =>
      [false, true].map((motion) => (referent: Phrase) => ({
        phrase: underPreposition({ preposition, motion }, pronominal(referent)),
      })),
    ),
    // A possessive also agrees with the noun after it, which stays as the translator wrote it.
    ...NUMBERS.flatMap((number) =>
      GENDERS.flatMap((gender) =>
        CASES.map((each) => (referent: Phrase) => ({
          phrase: { ...sampleNoun(number, gender), det: undefined, case: each, possessor: pronominal(referent) },
          only: 'nmod:poss' as const,
        })),
      ),
    ),
  ];
  return excerpts.map((excerpt, i) => ({ kind: i === 0 ? 'subject' : 'pronoun', excerpt }));
}

const SAMPLES = NUMBERS.flatMap((number) => GENDERS.map((gender) => sampleNoun(number, gender)));

/** What the words are for each number and gender. */
export function formsOf(grammar: Grammar, { excerpt }: Agreeing): string[] {
  return SAMPLES.map((sample) => textOf(grammar, excerpt(sample)));
}

function readPronoun(grammar: Grammar, text: string, group: Group): Agreeing | undefined {
  const uses = pronounUses(grammar, text);
  for (const sample of [sampleNoun('singular'), sampleNoun('singular', 'neuter'), sampleNoun('plural')]) {
    const [first, ...others] = uses.filter(({ excerpt }) => textOf(grammar, excerpt(sample)) === text);
    if (!first) continue;
    const plurals = new Set([first, ...others].map(({ excerpt }) => textOf(grammar, excerpt(sampleNoun('plural')))));
    const singulars = new Set(
      [first, ...others].map(({ excerpt }) => textOf(grammar, excerpt(sampleNoun('singular')))),
    );
    const choices = singulars.size > 1 && sample.number === 'plural' ? singulars : plurals;
    if (choices.size === 1 && singulars.size === 1) return first;
    const advice = [...(choices.size > 1 ? choices : singulars)].map((each) => `[[${each}]]`).join(' or ');
    throw groupError(group, `this pronoun has more than one use: write ${advice}`);
  }
  return undefined;
}

function gives(grammar: Grammar, text: string): (agreeing: Agreeing, number: GrammaticalNumber) => boolean {
  return ({ excerpt }, number) => textOf(grammar, excerpt(sampleNoun(number))) === text;
}

/** The first of some readings that gives a text for one thing, or else for several. */
function firstGiving(grammar: Grammar, text: string, readings: readonly Agreeing[]): Agreeing | undefined {
  const test = gives(grammar, text);
  return readings.find((each) => test(each, 'singular')) ?? readings.find((each) => test(each, 'plural'));
}

/** An adjective or participle, after a copula or alone: *a été supprimé*, *prêt*. */
function readPredicate(grammar: Grammar, text: string, notes: readonly string[]): Agreeing | undefined {
  const space = text.lastIndexOf(' ');
  const lemmas = lemmaCandidates(text.slice(space + 1), notes);
  if (space < 0) {
    const alone = (lemma: string): Agreeing => ({
      kind: 'adjective',
      excerpt: (subject) => ({
        phrase: { type: 'clause', subject, verb: grammar.copulas[0] ?? STAND_IN, complement: adj(lemma) },
        only: 'xcomp',
      }),
    });
    return firstGiving(grammar, text, lemmas.map(alone));
  }
  const copula = copulaReadings(grammar).find(text.slice(0, space));
  return (
    copula &&
    firstGiving(
      grammar,
      text,
      lemmas.map((lemma) => saidOf({ ...copula, complement: adj(lemma) })),
    )
  );
}

function readCommonVerb(grammar: Grammar, text: string): Agreeing | undefined {
  const copula = copulaReadings(grammar).find(text);
  if (copula) return withoutPredicate(copula);
  const other = commonVerbReadings(grammar).find(text);
  return other && saidOf(other);
}

/** Finds the verb, pronoun or adjective that the language realises as a translator's words. */
export function readAgreeing(
  grammar: Grammar,
  text: string,
  group: Group,
  notes: readonly string[],
): Agreeing | undefined {
  if (notes.length > 0) {
    const verb = firstGiving(
      grammar,
      text,
      notes.flatMap((lemma) => usesOf(grammar, lemma)),
    );
    if (verb) return verb;
    // A note that explains nothing is a slip, so the word is not read without it.
    const predicate = readPredicate(grammar, text, notes);
    const lemma = predicate && (predicate.excerpt(sampleNoun('singular')).phrase as Clause).complement;
    return lemma?.type === 'adj' && notes.includes(lemma.head) ? predicate : undefined;
  }
  return readPronoun(grammar, text, group) ?? readCommonVerb(grammar, text) ?? readPredicate(grammar, text, notes);
}
