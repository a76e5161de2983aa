import { type ClauseRequest, demoteSubject, isVerb, ownSubject, type Word } from '@kelma/core/plugin';
import type { Rule } from './differences.ts';
import { beforeObject } from './government.ts';
import { govern, repeatPreposition } from './prepositions.ts';

// Il *y a* 2 erreurs; *há* 2 erros; *existem* 2 erros.
export const existential: Rule<ClauseRequest> =
  ({ verbs, subjects }) =>
  (verb, request) => {
    if (!request.existential) return;
    const { verb: usual, clitic, impersonal } = verbs.existential;
    if (verb.lemma === '' || verbs.copulas.includes(verb.lemma)) verb.lemma = usual;
    request.passive = request.reflexive = false;
    const thing = ownSubject(verb) ?? verb.find('obj');
    if (thing) thing.Class = thing.PronType === 'Prs' && !thing.Class ? 'stressed' : thing.Class;
    if (verb.lemma === usual || impersonal?.has(verb.lemma) || subjects?.impersonal) {
      if (thing) thing.rel = isVerb(thing) ? 'ccomp' : 'obj';
      if (clitic && verb.lemma === usual) verb.add(clitic, 'PRON', 'expl:comp').Class = 'clitic';
    } else if (thing) {
      thing.rel = 'nsubj';
      thing.place = 'after';
    }
  };

// Elle est *grande*, elle est devenue *médecin*, though the tree says `object`.
export const predicate: Rule<ClauseRequest> = ({ verbs }) => {
  const linking = new Set([...verbs.copulas, ...(verbs.linking ?? [])]);
  return (verb, { passive }) => {
    const object = passive ? undefined : verb.find('obj');
    if (object && (object.upos === 'ADJ' || linking.has(verb.lemma)) && !verb.find('xcomp')) object.rel = 'xcomp';
  };
};

// Ele gosta *de* música; il obéit *à* son père.
export const governObject: Rule<ClauseRequest> = (language) => (verb, request) => {
  const object = verb.find('obj');
  if (!object || request.existential) return;
  const preposition = request.passive ? undefined : beforeObject(verb, request.reflexive, language);
  if (!preposition) return;
  verb.set('Object', undefined);
  const isDative =
    preposition === language.words.to && !request.reflexive && language.verbs.dativeReflexive?.has(verb.lemma);
  object.rel = isDative && !verb.find('iobj') ? 'iobj' : 'obl:arg';
  if (object.base === 'obl') govern(object, preposition, language);
};

// *La souris* a été mangée *par le chat*.
export const passive: Rule<ClauseRequest> = (language) => (verb, request) => {
  if (!request.passive) return;
  const agent = ownSubject(verb);
  demoteSubject(verb, language.words.by, verb.find('obj'));
  if (agent) repeatPreposition(agent.dependents[0] as Word, language);
};
