import type { ClauseRequest, Word } from '@kelma/core/plugin';
import { ALWAYS_REFLEXIVE, DATIVE_REFLEXIVE, OBJECT_CASES } from '../lexicon/valency.ts';
import { WITH_OWN_OBJECT } from '../lexicon/verb-complements.ts';
import { hasClause } from './objects.ts';

function isSameSpeaker(subject: Word, object: Word | undefined): boolean {
  if (object?.PronType !== 'Prs' || object.Person === '3') return false;
  return object.lemma === subject.lemma && !object.find('conj') && !subject.find('conj');
}

// Ich wasche *mich*; ich wasche *mir* die Hände; Sie irren *sich*.
export function reflexive(verb: Word, request: ClauseRequest): void {
  if (request.passive) return;
  const subject = verb.find('nsubj');
  const own =
    subject?.PronType === 'Prs' && verb.dependents.find((word) => word !== subject && isSameSpeaker(subject, word));
  if (own) own.Reflex = 'Yes';
  if (own && !own.find('case')) return;
  if (!request.reflexive && (verb.find('obj') || !ALWAYS_REFLEXIVE.has(verb.lemma))) return;
  const isDative =
    verb.find('obj') !== undefined ||
    (verb.find('compound:lvc')?.upos === 'NOUN' && WITH_OWN_OBJECT.has(verb.lemma)) ||
    OBJECT_CASES.get(verb.lemma) === 'Dat' ||
    (DATIVE_REFLEXIVE.has(verb.lemma) && hasClause(verb));
  const pronoun = verb.add('sich', 'PRON', isDative ? 'obl:arg' : 'obj');
  pronoun.PronType = 'Prs';
  pronoun.Reflex = 'Yes';
  pronoun.Case = isDative ? 'Dat' : 'Acc';
  if (request.mood === 'imperative' && !subject) pronoun.assign({ Person: '2', Number: 'Sing' });
}
