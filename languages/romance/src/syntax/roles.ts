import { type ClauseRequest, isVerb, ownSubject } from '@kelma/core/plugin';
import type { Rule } from './differences.ts';
import { govern } from './prepositions.ts';
import { governedBy } from './verb-lemmas.ts';

// Il *y a* 2 erreurs; *há* 2 erros; *existem* 2 erros.
export const existential: Rule<ClauseRequest> = (verb, request, { verbs, subjects }) => {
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
export const predicate: Rule<ClauseRequest> = (verb, { passive }, { verbs }) => {
  const object = verb.find('obj');
  if (!object || passive || verb.find('xcomp')) return;
  if (object.upos === 'ADJ' || verbs.copulas.includes(verb.lemma) || verbs.linking?.has(verb.lemma))
    object.rel = 'xcomp';
};

// Ele gosta *de* música; il obéit *à* son père.
export const governObject: Rule<ClauseRequest> = (verb, request, language) => {
  const object = verb.find('obj');
  if (!object || request.existential) return;
  const preposition = request.passive ? undefined : governedBy(verb, 'Object', language);
  if (!preposition) return;
  verb.set('Object', undefined);
  const isDative =
    preposition === language.words.to && !request.reflexive && language.verbs.dativeReflexive?.has(verb.lemma);
  object.rel = isDative && !verb.find('iobj') ? 'iobj' : 'obl:arg';
  if (object.base === 'obl') govern(object, preposition, language);
};

// *La souris* a été mangée *par le chat*.
export const passive: Rule<ClauseRequest> = (verb, request, language) => {
  if (!request.passive) return;
  const agent = ownSubject(verb);
  const object = verb.find('obj');
  verb.Voice = 'Pass';
  if (agent) {
    agent.rel = 'obl:agent';
    govern(agent, language.words.by, language);
  }
  if (object) object.rel = 'nsubj:pass';
};
