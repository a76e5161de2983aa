import {
  addPreposition,
  type ClauseRequest,
  demoteSubject,
  ownSubject,
  type SyntaxContext,
  type Word,
} from '@kelma/core/plugin';
import { governedCase } from '../lexicon/prepositions.ts';
import * as valency from '../lexicon/valency.ts';
import { mergePreposition } from './pronouns.ts';
import { addEs } from './words.ts';

function makePrepositional(object: Word, preposition: string): void {
  object.rel = 'obl:arg';
  addPreposition(object, preposition);
  mergePreposition(object);
}

/** The words of a lemma such as *sich freuen auf* or *zur Verfügung stellen*. */
export function splitVerb(lemma: string): { isReflexive: boolean; before: string; verb: string; preposition?: string } {
  const words = lemma.split(' ');
  const isReflexive = words.length > 1 && words[0] === 'sich';
  const preposition = words.length > 1 && governedCase(words.at(-1) as string) ? words.pop() : undefined;
  const verb = words.pop() as string;
  return { isReflexive, before: words.slice(isReflexive ? 1 : 0).join(' '), verb, preposition };
}

// *Sich freuen auf*, *Rad fahren*, *zur Verfügung stellen*.
export function severalWords(verb: Word, request: ClauseRequest, context: SyntaxContext): void {
  if (!verb.lemma.includes(' ')) return;
  const parts = splitVerb(verb.lemma);
  const object = verb.find('obj');
  verb.lemma = parts.verb;
  context.lookUp(verb);
  request.reflexive ||= parts.isReflexive;
  if (parts.before)
    verb.add(parts.before, /^\p{Lu}\S*$/u.test(parts.before) ? 'NOUN' : 'ADV', 'compound:lvc').form = parts.before;
  if (parts.preposition && object) makePrepositional(object, parts.preposition);
}

// *Es gibt* einen Fehler. With another verb, *es* only holds the first position: *Es kommt* ein Zug.
export function existential(verb: Word, request: ClauseRequest): void {
  if (!request.existential) return;
  request.passive = false;
  const subject = ownSubject(verb);
  if (verb.lemma !== '' && verb.lemma !== 'geben' && verb.lemma !== 'sein') {
    const object = verb.find('obj');
    if (object && !subject) object.rel = 'nsubj';
    return;
  }
  verb.lemma = 'geben';
  request.existential = false;
  if (subject) subject.rel = subject.base === 'csubj' ? 'ccomp' : 'obj';
}

function isSameSpeaker(subject: Word, object: Word | undefined): boolean {
  if (object?.PronType !== 'Prs' || object.Person === '3') return false;
  return object.lemma === subject.lemma && !object.find('conj') && !subject.find('conj');
}

const hasClause = (verb: Word): boolean => (verb.find('ccomp') ?? verb.find('xcomp'))?.Clause !== undefined;

function objectCase(verb: Word, object: Word, { reflexive }: ClauseRequest): string {
  const { lemma } = verb;
  const listed = verb.getRare('ObjectCase') ?? (reflexive ? valency.REFLEXIVE_OBJECT_CASES.get(lemma) : undefined);
  if (listed) return listed;
  if (verb.find('iobj')) return valency.ACCUSATIVE_PERSON.get(lemma) ?? 'Acc';
  if (valency.DATIVE_BESIDE_CLAUSE.has(lemma) && hasClause(verb)) return 'Dat';
  const isPerson = object.Kind === 'person' || /^(?:ich|du|er|sie|wir|ihr|Sie|wer|jemand|niemand)$/.test(object.lemma);
  if (valency.DATIVE_PERSON.has(lemma))
    return (isPerson && object.Kind !== 'thing') || object.antecedent?.Kind === 'person' ? 'Dat' : 'Acc';
  if (valency.THING_OR_DATIVE.has(lemma) && /^(?:es|was|etwas|nichts)$/.test(object.lemma)) return 'Acc';
  return valency.OBJECT_CASES.get(lemma) ?? 'Acc';
}

// Hilft *dem Mann*, gedenkt *der Toten*, wartet *auf den Bus*, fragt *den Mann* etwas. Only an accusative stays `obj`.
export function govern(verb: Word, request: ClauseRequest): void {
  const object = verb.find('obj');
  const recipient = verb.find('iobj');
  if (object && (object.Case || valency.GOVERNING.has(verb.lemma) || verb.getRare('ObjectCase'))) {
    const prepositions = request.reflexive ? valency.REFLEXIVE_PREPOSITIONS : valency.PREPOSITIONAL_OBJECTS;
    const preposition = object.Case ? undefined : prepositions.get(verb.lemma);
    const governed = object.Case ?? objectCase(verb, object, request);
    if (preposition && !request.passive && !verb.getRare('ObjectCase')) makePrepositional(object, preposition);
    else if (governed === 'Dat' || governed === 'Gen') {
      object.Case = governed;
      object.rel = 'obl:arg';
    }
  }
  if (!object && !request.passive && valency.WITH_CORRELATE.has(verb.lemma) && hasClause(verb)) addEs(verb).rel = 'obj';
  if (!recipient) return;
  recipient.Case ??= valency.ACCUSATIVE_PERSON.has(verb.lemma) ? 'Acc' : 'Dat';
  if (recipient.Case !== 'Acc') recipient.rel = 'obl:arg';
  else if (!verb.find('obj')) recipient.rel = 'obj';
}

// Ich wasche *mich*; ich wasche *mir* die Hände; Sie irren *sich*.
export function reflexive(verb: Word, request: ClauseRequest): void {
  if (request.passive) return;
  const subject = verb.find('nsubj');
  const own =
    subject?.PronType === 'Prs' && verb.dependents.find((word) => word !== subject && isSameSpeaker(subject, word));
  if (own) own.Reflex = 'Yes';
  if (own && !own.find('case')) return;
  if (!request.reflexive && (verb.find('obj') || !valency.ALWAYS_REFLEXIVE.has(verb.lemma))) return;
  const isDative =
    verb.find('obj') !== undefined ||
    valency.OBJECT_CASES.get(verb.lemma) === 'Dat' ||
    (valency.DATIVE_REFLEXIVE.has(verb.lemma) && hasClause(verb));
  const pronoun = verb.add('sich', 'PRON', isDative ? 'obl:arg' : 'obj');
  pronoun.PronType = 'Prs';
  pronoun.Reflex = 'Yes';
  pronoun.Case = isDative ? 'Dat' : 'Acc';
  if (request.mood === 'imperative' && !subject) pronoun.assign({ Person: '2', Number: 'Sing' });
}

// *Der Mann* wird *von der Frau* gesehen; but *dem Mann* wird geholfen.
export function passive(verb: Word, request: ClauseRequest): void {
  if (!request.passive) return;
  const agent = ownSubject(verb);
  const promoted = verb.find('iobj') ?? verb.find('obj');
  if (promoted?.rel === 'iobj') promoted.Case = undefined;
  else if (promoted?.Case === 'Acc') promoted.Case = undefined;
  if (agent?.base === 'csubj') {
    // Er wird *dadurch* gestört, dass es regnet.
    agent.rel = 'advcl';
    verb.add('dadurch', 'ADV', 'obl:agent');
  }
  demoteSubject(verb, 'von', promoted);
  if (agent?.lemma === 'was') mergePreposition(agent);
}

// *Es* regnet, heute regnet *es*. A passive does without: heute wird getanzt.
export function subject(verb: Word, request: ClauseRequest): void {
  const own = ownSubject(verb);
  const { mood } = request;
  if (own) {
    const isAddressed = mood === 'imperative' && (own.lemma === 'du' || own.lemma === 'ihr') && !own.find('conj');
    if (isAddressed || (request.elideSubject && !(mood === 'imperative' && own.PronType === 'Prs'))) own.silent = true;
    if (own.canned && own.numeral && own.numeral.value !== 1) own.Number = 'Plur';
  } else if ((mood === undefined || mood === 'subjunctive') && !request.passive) addEs(verb);
}
