import type { ClauseRequest, Word } from '@kelma/core/plugin';
import { wordSet } from '@kelma/core/plugin';
import { COPULAS, INCORPORATING } from '../lexicon/verb-complements.ts';

const NEGATIVES = new Map([
  ['jemand', 'niemand'],
  ['etwas', 'nichts'],
]);

const POSITIVES = new Map([...NEGATIVES].map(([positive, negative]) => [negative, positive]));

/** Their object stays after *nicht*: *kostet nicht 5 Euro*. */
const MEASURING = new Set(['haben', 'geben', 'kosten', 'wiegen', 'dauern', 'brauchen', ...INCORPORATING]);

/** Adverbs of time that follow *nicht*: *nicht immer*. */
const UNDER_NEGATION = wordSet('immer oft häufig sofort gleich lange täglich wieder erneut bald');

/** *Niemand*, *nie*, *kein Fehler*. */
export function isNegative(phrase: Word): boolean {
  return phrase.PronType === 'Neg' || phrase.Class === 'negative' || phrase.find('det')?.lemma === 'kein';
}

/** *Ein Auto*, *Autos*, *Zeit*; not *drei Autos*. */
function takesKein(noun: Word, verb: Word): boolean {
  if (noun.upos !== 'NOUN' || noun.find('case') || noun.find('nummod') || noun.find('nmod:poss')) return false;
  const determiner = noun.find('det')?.lemma;
  if (determiner === undefined) return noun.Number === 'Plur' || !INCORPORATING.has(verb.lemma);
  return determiner === 'ein' || determiner === 'irgendein' || determiner === 'etwas';
}

function addKein(noun: Word): void {
  const determiner = noun.find('det') ?? noun.add('', 'DET', 'det');
  determiner.lemma = 'kein';
  determiner.Definite = undefined;
  determiner.PronType = 'Neg';
}

/** The phrase that can carry the negation: the object, the predicate, or what is said to exist. */
function carrier(verb: Word, { existential }: ClauseRequest): Word | undefined {
  const infinitive = verb.find('xcomp');
  const object = verb.find('obj');
  if (existential) return verb.find('nsubj');
  if (object && object.Reflex !== 'Yes') return object;
  if (infinitive?.Class === 'coherent') return infinitive.find('obj');
  return (COPULAS.has(verb.lemma) ? infinitive : undefined) ?? verb.find('obl:arg') ?? verb.find('nsubj:pass');
}

// Niemand sieht *etwas*; sie sieht nie *jemanden*. Two negatives would cancel each other.
function negateOnce(verb: Word): void {
  const negatives = verb.dependents.filter(isNegative);
  const kept = negatives.find((word) => !POSITIVES.has(word.lemma)) ?? negatives[0];
  for (const word of negatives) {
    if (word === kept || !POSITIVES.has(word.lemma)) continue;
    word.lemma = POSITIVES.get(word.lemma) as string;
    word.PronType = 'Ind';
  }
}

// Ich sehe das Auto *nicht*; ich habe *kein* Auto; ich sehe *niemanden*. One negation is enough.
export function negate(verb: Word, request: ClauseRequest): void {
  const hasNegative = verb.dependents.some(isNegative);
  if (hasNegative) negateOnce(verb);
  if (!request.negated || hasNegative) return;
  const phrase = carrier(verb, request);
  const conjuncts = phrase && phrase.place !== 'front' ? [phrase, ...phrase.all('conj')] : [];
  const pronoun = verb.dependents.find(
    (word) =>
      NEGATIVES.has(word.lemma) &&
      word.upos === 'PRON' &&
      (word === phrase || word.base !== 'nsubj') &&
      !word.find('conj'),
  );
  if (pronoun) {
    pronoun.lemma = NEGATIVES.get(pronoun.lemma) as string;
    pronoun.PronType = 'Neg';
  } else if (conjuncts.length > 0 && conjuncts.every((noun) => takesKein(noun, verb))) conjuncts.forEach(addKein);
  else {
    const nicht = verb.add('nicht', 'PART', 'advmod');
    nicht.Polarity = 'Neg';
    nicht.Class = 'negative';
    // Hat *3 Dateien* nicht gelöscht; but hat nicht *3 Kinder*.
    if (phrase?.base === 'obj' && !MEASURING.has(verb.lemma)) phrase.Class ??= 'specific';
    // *Nicht immer*, *nicht mehr*; but *noch nicht*, *heute nicht*.
    for (const word of verb.all('advmod')) if (UNDER_NEGATION.has(word.lemma) && !word.place) word.Class = undefined;
  }
}
