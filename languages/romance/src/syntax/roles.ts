import { type ClauseRequest, cleave, isFiniteClause, isVerb, ownSubject, type Word } from '@kelma/core/plugin';
import type { Rule, SyntaxDifferences } from './differences.ts';
import { govern, prepositionOf } from './prepositions.ts';
import { isLonePronoun, makePersonal } from './pronouns.ts';
import { governedBy } from './verb-lemmas.ts';

/** Gives a verb the subject that stands for nothing. One that the language doesn't say still stops agreement. */
function addDummySubject(verb: Word, lemma: string | undefined): Word {
  const dummy = verb.add(lemma ?? '', 'PRON', 'expl:subj');
  dummy.silent = lemma === undefined;
  return dummy;
}

/** The subject of a verb, also if it stands for nothing: *il* pleut. */
export function grammaticalSubject(verb: Word): Word | undefined {
  return verb.find('expl:subj') ?? ownSubject(verb);
}

// *C'est* Marie *qui* a gagné; *foi* Maria *que* ganhou.
export const cleft: Rule<ClauseRequest> = (verb, request, { verbs, subjects }, context) => {
  const parts = request.cleft && !request.existential ? cleave(verb, request, verbs.copulas[0] as string) : undefined;
  if (!parts) return;
  const dummy = addDummySubject(parts.copula, subjects?.cleft);
  dummy.antecedent = parts.focus;
  if (dummy.silent) {
    parts.request.tense = request.tense === 'past' ? 'past' : 'present';
    parts.request.aspect = request.aspect && 'imperfective';
  }
  if (request.mood === 'subjunctive') [parts.request.mood, request.mood] = [request.mood, undefined];
  context.develop(parts.copula);
};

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

/** *Il* pleut, *il* est midi; but *ce sont* des amis, *são* duas horas. */
function addImpersonalSubject(verb: Word, { verbs, subjects }: SyntaxDifferences): Word {
  const said = verb.lemma === verbs.copulas[0] ? verb.find('xcomp') : undefined;
  const isNominal =
    said &&
    (said.upos === 'NOUN' ? said.find('det') || !subjects?.cleft : said.upos === 'PROPN' || said.upos === 'PRON');
  const dummy = addDummySubject(verb, isNominal ? subjects?.cleft : subjects?.impersonal);
  if (isNominal) dummy.antecedent = said;
  return dummy;
}

// *Il* pleut; [tu] ferme la porte; Marie est venue et [Marie] est partie.
export const subject: Rule<ClauseRequest> = (verb, request, language) => {
  const { pronouns, subjects } = language;
  let own = grammaticalSubject(verb);
  if (!own && request.mood === 'imperative' && !request.existential) {
    own = verb.add('', 'PRON', request.passive ? 'nsubj:pass' : 'nsubj').assign({ Person: '2', Number: 'Sing' });
    makePersonal(own, pronouns);
  }
  if (!own) {
    if (isFiniteClause(request)) addImpersonalSubject(verb, language).silent ||= request.elideSubject;
    return;
  }
  if (request.elideSubject) own.silent = true;
  const pronoun = own.PronType === 'Prs' && !own.find('conj') ? pronouns.of(own.lemma) : undefined;
  if (!pronoun) return;
  const isAddressed = pronoun.person === '2' || (pronoun.person === '1' && pronoun.number === 'Plur');
  const isDropped = subjects?.dropsPronouns && isFiniteClause(request) && own.markup === verb.markup;
  if (isDropped || (request.mood === 'imperative' && isAddressed)) own.silent = true;
};

/** *Je me* vois: an object that is the speaker or the addressee again is a reflexive. */
function isSameSpeaker(own: Word | undefined, object: Word, { pronouns }: SyntaxDifferences): boolean {
  if (own?.PronType !== 'Prs' || own.lemma !== object.lemma || own.find('conj') || object.find('conj')) return false;
  return object.PronType === 'Prs' && pronouns.of(object.lemma)?.person !== '3';
}

// Elle *se* lave; elle *se* lave les mains; ils *se* parlent.
export const reflexive: Rule<ClauseRequest> = (verb, request, language) => {
  if (request.passive) return;
  const own = ownSubject(verb);
  const object = verb.find('obj');
  const recipient = verb.find('iobj');
  let pronoun = [object, recipient].find((word) => word && isSameSpeaker(own, word, language));
  if (!pronoun && request.reflexive) {
    const hasObject = object || verb.find('ccomp') || verb.find('compound');
    const isDative =
      hasObject || (!recipient && language.verbs.dativeReflexive?.has(verb.lemma) && !hasPredicate(verb));
    pronoun = verb.add('', 'PRON', isDative ? 'iobj' : 'obj');
  }
  if (!pronoun) return;
  pronoun.setDependents([]);
  pronoun.lemma = language.pronouns.reflexive.subject;
  pronoun.PronType = 'Prs';
  pronoun.Reflex = 'Yes';
};

function hasPredicate(verb: Word): boolean {
  return verb.all('xcomp').some((word) => !isVerb(word));
}

/** Makes a pronoun lean on its verb, if it has a form for that. */
function cliticise(word: Word | undefined, wanted: 'Acc' | 'Dat', { pronouns }: SyntaxDifferences): Word | undefined {
  if (!word || !isLonePronoun(word) || word.Class !== undefined) return undefined;
  const forms = pronouns.of(word.lemma);
  const chosen = word.Case === 'Acc' || word.Case === 'Dat' ? word.Case : wanted;
  if (!(chosen === 'Dat' ? forms?.dative : forms?.accusative)) return undefined;
  word.Class = 'clitic';
  word.Case = chosen;
  return word;
}

// Il *la lui* donne; il donne le livre *à* Marie; il *me* présente *à elle*.
export const objects: Rule<ClauseRequest> = (verb, request, language) => {
  const accusative = cliticise(verb.find('obj'), 'Acc', language);
  const object = request.objectLast ? verb.find('obj') : undefined;
  if (object && object.upos !== 'PRON') object.place = 'after';
  let dative: Word | undefined;
  // The reflexive, which came last, chooses first.
  for (const recipient of verb.all('iobj').toReversed()) {
    const fits =
      !dative && (!accusative || recipient.Reflex || (language.allowsCluster?.(accusative, recipient) ?? true));
    if (recipient.Class === 'clitic' || (fits && cliticise(recipient, 'Dat', language))) dative ??= recipient;
    else {
      recipient.rel = 'obl:arg';
      const preposition = language.verbs.recipientPrepositions?.get(verb.lemma) ?? language.words.to;
      if (!prepositionOf(recipient)) govern(recipient, preposition, language);
    }
  }
};
