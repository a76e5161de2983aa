import { addPreposition, type ClauseRequest, type Word } from '@kelma/core/plugin';
import {
  ACCUSATIVE_PERSON,
  ALWAYS_REFLEXIVE,
  DATIVE_BESIDE_CLAUSE,
  DATIVE_PERSON,
  GOVERNING,
  OBJECT_CASES,
  PERSON_WITH_BEI,
  PREPOSITIONAL_OBJECTS,
  PREPOSITIONS_OF_NOUN,
  PREPOSITIONS_OF_THING,
  REFLEXIVE_OBJECT_CASES,
  REFLEXIVE_PREPOSITIONS,
  THING_OR_DATIVE,
} from '../lexicon/valency.ts';
import { WITH_CORRELATE } from '../lexicon/verb-complements.ts';
import { addEs } from './function-words.ts';
import { mergePreposition } from './pronouns.ts';

export function makePrepositional(object: Word, preposition: string): void {
  object.rel = 'obl:arg';
  addPreposition(object, preposition);
  mergePreposition(object);
}

const THING = /^(?:es|was|etwas|nichts)$/;

export const hasClause = (verb: Word): boolean => (verb.find('ccomp') ?? verb.find('xcomp'))?.Clause !== undefined;

/** Glaubt *ihm*, but glaubt *es*; beschuldigt ihn *des Betrugs*. */
function objectCase(verb: Word, object: Word, { reflexive }: ClauseRequest): string {
  const { lemma } = verb;
  const listed = verb.getRare('ObjectCase') ?? (reflexive ? REFLEXIVE_OBJECT_CASES.get(lemma) : undefined);
  if (listed) return listed;
  if (verb.find('iobj')) return ACCUSATIVE_PERSON.get(lemma) ?? 'Acc';
  if (DATIVE_BESIDE_CLAUSE.has(lemma) && hasClause(verb)) return 'Dat';
  const isPerson = object.Kind === 'person' || /^(?:ich|du|er|sie|wir|ihr|Sie|wer|jemand|niemand)$/.test(object.lemma);
  if (DATIVE_PERSON.has(lemma))
    return (isPerson && object.Kind !== 'thing') || object.antecedent?.Kind === 'person' ? 'Dat' : 'Acc';
  if (THING_OR_DATIVE.has(lemma) && THING.test(object.lemma)) return 'Acc';
  return OBJECT_CASES.get(lemma) ?? 'Acc';
}

/** Wartet *auf* den Bus; erinnert sich *an* den Tag; bittet ihn *um* Geduld; antwortet *auf* die Frage. */
function objectPreposition(verb: Word, object: Word, { reflexive, passive }: ClauseRequest): string | undefined {
  const { lemma } = verb;
  const isSaid = lemma === 'antworten' && object.upos !== 'NOUN';
  if (verb.find('iobj') && PREPOSITIONS_OF_THING.has(lemma))
    return isSaid ? undefined : PREPOSITIONS_OF_THING.get(lemma);
  if (passive) return undefined;
  if (reflexive) return REFLEXIVE_PREPOSITIONS.get(lemma);
  const hasPreposition =
    lemma === 'denken' ? !THING.test(object.lemma) : object.upos === 'NOUN' && object.Kind !== 'person';
  return PREPOSITIONAL_OBJECTS.get(lemma) ?? (hasPreposition ? PREPOSITIONS_OF_NOUN.get(lemma) : undefined);
}

// Hilft *dem Mann*, gedenkt *der Toten*, wartet *auf den Bus*, fragt *den Mann* etwas. Only an accusative stays `obj`.
export function govern(verb: Word, request: ClauseRequest): void {
  const object = verb.find('obj');
  const recipient = verb.find('iobj');
  if (object && (object.Case || GOVERNING.has(verb.lemma) || verb.getRare('ObjectCase'))) {
    const preposition =
      object.Case || verb.getRare('ObjectCase') ? undefined : objectPreposition(verb, object, request);
    const governed = object.Case ?? objectCase(verb, object, request);
    if (preposition) makePrepositional(object, preposition);
    else if (governed === 'Dat' || governed === 'Gen') {
      object.Case = governed;
      object.rel = 'obl:arg';
    }
  }
  if (!object && !request.passive && WITH_CORRELATE.has(verb.lemma) && hasClause(verb)) addEs(verb).rel = 'obj';
  if (recipient) governRecipient(verb, recipient, request);
}

// Gibt *dem Mann* etwas; fragt *den Mann* etwas; bedankt sich *bei dem Mann*.
function governRecipient(verb: Word, recipient: Word, { reflexive }: ClauseRequest): void {
  if (!recipient.Case && PERSON_WITH_BEI.has(verb.lemma) && (reflexive || ALWAYS_REFLEXIVE.has(verb.lemma))) {
    makePrepositional(recipient, 'bei');
    return;
  }
  recipient.Case ??= ACCUSATIVE_PERSON.has(verb.lemma) ? 'Acc' : 'Dat';
  if (recipient.Case !== 'Acc') recipient.rel = 'obl:arg';
  else if (!verb.find('obj')) recipient.rel = 'obj';
}
