import { addPreposition, type ClauseRequest, type Word } from '@kelma/core/plugin';
import { isTimeNoun } from '../lexicon/nouns.ts';
import {
  BARE_RECIPIENT,
  DOUBLE_OBJECT,
  PREPOSITION_OF_THING,
  recipientPreposition,
  SOLE_RECIPIENT,
} from '../lexicon/recipients.ts';

function makePrepositional(object: Word, preposition: string): void {
  object.rel = 'obl:arg';
  addPreposition(object, preposition);
}

/** Give *the child* a book; but give *it* to the child, and give a book to *the child who asked*. */
function canLead(recipient: Word, object: Word, { gap, wh, passive }: ClauseRequest): boolean {
  if (recipient === gap || recipient === wh || recipient.find('acl') || recipient.find('appos')) return false;
  const objectMoves = object === gap || object === wh;
  return !(passive || object.PronType === 'Prs' || (objectMoves && recipient.upos !== 'PRON'));
}

function staysBare(verb: Word, recipient: Word, request: ClauseRequest): boolean {
  const { lemma } = verb;
  const object = verb.find('obj');
  if (BARE_RECIPIENT.has(lemma)) return true;
  // Tell *her* that …; *she* was given; but it was explained *to her* that …
  if (!object)
    return SOLE_RECIPIENT.has(lemma) || (request.passive && (DOUBLE_OBJECT.has(lemma) || !verb.find('ccomp')));
  if (verb.find('compound')) return false;
  // It took *me* 3 hours.
  if (lemma === 'take') return isTimeNoun(object.lemma);
  return DOUBLE_OBJECT.has(lemma) && canLead(recipient, object, request);
}

// Give *the child* a book; explain the rule *to the child*; open the door *for the child*; inform the child *of it*.
export function indirectObject(verb: Word, request: ClauseRequest): void {
  const recipient = verb.find('iobj');
  if (!recipient) return;
  const object = verb.find('obj');
  const listed = verb.getRare('Recipient');
  const ofThing = PREPOSITION_OF_THING.get(verb.lemma);
  if (listed) {
    if (listed !== 'None') makePrepositional(recipient, listed);
  } else if (ofThing) {
    if (object) makePrepositional(object, ofThing);
  } else if (!staysBare(verb, recipient, request)) {
    makePrepositional(recipient, recipientPreposition(verb.lemma, verb.find('compound')?.lemma));
  }
}
