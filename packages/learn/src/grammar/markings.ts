import { type Features, parseFeatures, type Word, writeFeatures } from '@kelma/core/plugin';
import type { Marking, Markings } from '@kelma/core/trained';
import { groups, shareOf, Tally } from '../tally.ts';

const LEAST_EXAMPLES = 3;

const VERBAL = ['VerbForm', 'Mood', 'Tense', 'Aspect', 'Polarity', 'Voice', 'Evident'];
const FUNCTIONAL = ['Definite', 'PronType', 'Polarity', 'Poss'];

/** The commonest values that the words have of some features. */
function usualFeatures(words: readonly Word[], names: readonly string[]): Features {
  const columns = words.map((word) => writeFeatures(Object.fromEntries(names.map((name) => [name, word.get(name)]))));
  return { ...parseFeatures(new Tally(columns).top ?? '_') };
}

/** The words that have the commonest lemma, if there are enough. */
function commonest(words: readonly Word[]): Word[] {
  const [same = []] = groups(words, (word) => word.lemma).values();
  return same.length >= LEAST_EXAMPLES ? same : [];
}

function adding(words: readonly Word[]): Marking | undefined {
  const same = commonest(words);
  const [first] = same;
  if (!first) return undefined;
  const features = usualFeatures(same, FUNCTIONAL);
  const upos = new Tally(same.map((word) => word.upos)).top ?? first.upos;
  const rel = new Tally(same.map((word) => word.rel)).top ?? first.rel;
  return { adds: [{ lemma: first.lemma, upos, rel, ...(Object.keys(features).length > 0 && { features }) }] };
}

function naming(words: readonly Word[]): Marking | undefined {
  const [first] = commonest(words);
  return first && { lemma: first.lemma };
}

function having(words: readonly Word[], name: string, value: string): Marking | undefined {
  const isShown = words.filter((word) => word.get(name) === value).length >= LEAST_EXAMPLES;
  return isShown ? { features: { [name]: value } } : undefined;
}

function verbMarkings(verbs: readonly Word[]): Record<string, Marking | undefined> {
  const simple = verbs.filter((verb) => !verb.find('aux') && verb.Voice !== 'Pass' && verb.Polarity !== 'Neg');
  const marksFinite = simple.some(({ VerbForm }) => VerbForm === 'Fin');
  const finite = simple.filter(
    ({ VerbForm, Mood = 'Ind' }) => (marksFinite ? VerbForm === 'Fin' : !VerbForm) && Mood === 'Ind',
  );
  const like = (words: readonly Word[], test: (verb: Word) => boolean): Marking | undefined => {
    const alike = words.filter(test);
    return alike.length >= LEAST_EXAMPLES ? { features: usualFeatures(alike, VERBAL) } : undefined;
  };
  return {
    'tense:present': like(finite, ({ Tense }) => Tense === 'Pres') ?? like(finite, ({ Tense }) => !Tense) ?? {},
    'tense:past': like(finite, ({ Tense }) => Tense === 'Past') ?? like(finite, ({ Tense }) => Tense === 'Imp'),
    'tense:future': like(finite, ({ Tense }) => Tense === 'Fut'),
    'tense:conditional': like(simple, ({ Mood }) => Mood === 'Cnd'),
    'mood:imperative': like(simple, ({ Mood }) => Mood === 'Imp'),
    'mood:subjunctive': like(simple, ({ Mood }) => Mood === 'Sub'),
    'mood:infinitive': like(simple, ({ VerbForm }) => VerbForm === 'Inf'),
  };
}

/** A role is shown by an adposition where most nouns in it have the same one, or else by the case that they share. */
function roleMarking(nouns: readonly Word[]): Marking | undefined {
  const adpositions = commonest(nouns.flatMap((noun) => noun.find('case') ?? []));
  if (adpositions.length > 0.5 * nouns.length) return adding(adpositions);
  const bare = nouns.filter((noun) => !noun.find('case'));
  const features = usualFeatures(bare, ['Case']);
  if (bare.length < LEAST_EXAMPLES || bare.length < 0.5 * nouns.length) return undefined;
  return features.Case ? { features } : {};
}

function pronounMarkings(words: readonly Word[]): Record<string, Marking | undefined> {
  const personal = words.filter(
    ({ upos, PronType = 'Prs', Person, Number: number, Poss, Reflex }) =>
      upos === 'PRON' && PronType === 'Prs' && Person && number && !Poss && !Reflex,
  );
  const kinds = [
    ...groups(personal, (word) => `pronoun:${word.Person}:${word.Number}`),
    ...groups(personal, (word) => word.Gender && `pronoun:${word.Person}:${word.Number}:${word.Gender}`),
  ];
  // A subject's lemma is the pronoun's own, where a treebank gives each clitic another.
  const lemmaOf = (kind: Word[]): string | undefined =>
    new Tally(kind.flatMap((word) => Array(word.base === 'nsubj' ? 10 : 1).fill(word.lemma))).top;
  return Object.fromEntries(kinds.sort().map(([key, kind]) => [key, { lemma: lemmaOf(kind) }]));
}

/** Reads off a treebank's features how the language shows what a phrase tree asks for, as far as they tell. */
export function learnMarkings(words: readonly Word[]): Markings {
  const tagged = (upos: string): Word[] => words.filter((word) => word.upos === upos);
  const nouns = tagged('NOUN');
  const determiners = words.filter((word) => word.base === 'det');
  const article = (value: string): Marking | undefined =>
    adding(determiners.filter(({ Definite }) => Definite === value)) ?? having(nouns, 'Definite', value);
  // Where no feature marks the article, it is the determiner of every sixth noun at least.
  const unmarkedArticle = commonest(determiners).length > nouns.length / 6 ? adding(determiners) : {};
  const definite = article('Def') ?? unmarkedArticle;
  const possessors = nouns.filter(({ rel }) => rel === 'nmod:poss');
  const counted = nouns.filter((noun) => noun.Number && noun.find('nummod'));
  const negators = words.filter((word) => word.Polarity === 'Neg' && ['PART', 'ADV'].includes(word.upos));
  const stop = naming(words.filter((word) => word.upos === 'PUNCT' && !word.next));
  const markings = {
    'det:definite': definite,
    'det:indefinite': article('Ind') ?? {},
    ...verbMarkings(tagged('VERB')),
    negated: adding(negators) ?? having(tagged('VERB'), 'Polarity', 'Neg'),
    possessor: roleMarking(possessors.length >= 10 ? possessors : nouns.filter(({ base }) => base === 'nmod')),
    indirectObject: roleMarking(nouns.filter(({ base }) => base === 'iobj')),
    'conjunction:and': naming(words.filter(({ base }) => base === 'cc')),
    relative: naming(tagged('PRON').filter(({ PronType }) => PronType?.includes('Rel'))),
    counted: shareOf(counted, (noun) => noun.Number === 'Sing') > 0.7 ? { features: { Number: 'Sing' } } : undefined,
    'end:period': stop?.lemma === '.' ? undefined : stop,
    ...pronounMarkings(words),
  };
  return Object.fromEntries(Object.entries(markings).filter((entry): entry is [string, Marking] => !!entry[1]));
}
