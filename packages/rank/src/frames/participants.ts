import type { Role } from '@kelma/core';
import { isListed } from '../lists.ts';
import { GAP, type Place, type Recasting } from './recast.ts';
import { among, type Node, type Slots } from './slots.ts';
import type { Value } from './types.ts';

/** What fills each role of the active sentence. */
export type Participants = Readonly<Record<Role, Value | undefined>>;

/** A theme is the subject where there is no other, and else the object. */
export function participantsOf({ graph }: Recasting, slots: Slots): Participants {
  const resolved = (value: Value | undefined): Value | undefined => value && graph.resolve(value);
  return {
    subject: resolved(slots.one('agent', 'subject', 'domain') ?? slots.one('theme')),
    object: resolved(slots.one('patient', 'object', 'theme')),
    indirectObject: resolved(slots.one('recipient', 'dative')),
  };
}

/** The frame behind a participant, which for a gap is its noun. */
export function identityOf(value: Value | undefined, place: Place): Value | undefined {
  return value === GAP ? place.antecedent : value;
}

function isClausal(node: Node): boolean {
  const [first] = (node.type === 'coord' ? node.items : node.type ? [] : node.oneOf) as Node[];
  return first ? isClausal(first) : node.type === 'clause';
}

/** What a clause under one of these verbs is like: *tried to go*, *wanted her to go*, *said (that) she went*. */
function complementOf({ wording }: Recasting, verbs: readonly string[], controller: Value | undefined): Place {
  const isAmong = (list: string | undefined): boolean => verbs.some((verb) => isListed(list, verb));
  const mood = isAmong(wording.infinitiveVerbs) ? 'infinitive' : isAmong(wording.subjunctiveVerbs) && 'subjunctive';
  return {
    usual: 'noun',
    controller: isAmong(wording.clausalVerbs) ? undefined : controller,
    clause: mood ? { mood } : { complementiser: among([true, false]) },
  };
}

/** The fields for the participants and the predicate. One that is also the subject makes the clause reflexive. */
export function recastParticipants(
  recasting: Recasting,
  slots: Slots,
  { subject, object, indirectObject }: Participants,
  verbs: readonly string[],
  place: Place,
): Node {
  const self = identityOf(subject, place);
  const person: Place = { usual: 'noun', asks: 'who' };
  const node: Node = {};
  if (subject && subject !== place.controller) node.subject = recasting.phrase(subject, person);
  if (self && (object === self || indirectObject === self)) node.reflexive = true;
  if (indirectObject && indirectObject !== self) node.indirectObject = recasting.phrase(indirectObject, person);
  const predicate = slots.one('predicate', 'range');
  if (object && object !== self) {
    const phrase = recasting.phrase(object, complementOf(recasting, verbs, identityOf(indirectObject, place) ?? self));
    node[isClausal(phrase) && !predicate ? 'complement' : 'object'] = phrase;
  }
  if (predicate) {
    const complement = complementOf(recasting, verbs, identityOf(object, place) ?? self);
    node.complement = recasting.phrase(predicate, { ...complement, usual: 'adjective', isPredicate: true });
  }
  return node;
}
