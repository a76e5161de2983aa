import {
  addComma,
  type ClauseRequest,
  isFiniteClause,
  isVerb,
  ownSubject,
  setOff,
  type Word,
} from '@kelma/core/plugin';
import type { Rule, SyntaxDifferences } from './differences.ts';
import { governedBy } from './roles.ts';

/** The first of coordinated clauses, which has the relation and the link of them all. */
const firstOf = (verb: Word): Word => (verb.base === 'conj' && verb.head && isVerb(verb.head) ? verb.head : verb);

const requestOf = (verb: Word | undefined): ClauseRequest | undefined =>
  verb?.request?.type === 'clause' ? verb.request : undefined;

/** The preposition or conjunction that a clause has. A first conjunct's serves the others. */
function linkOf(verb: Word, { conjunction }: ClauseRequest): string | undefined {
  const own = conjunction ?? verb.find('mark')?.lemma;
  const first = firstOf(verb);
  return own ?? (first === verb ? undefined : (requestOf(first)?.conjunction ?? first.find('mark')?.lemma));
}

/** *Avant que* or *avant de* for *avant*, as the clause needs; *sans que* for the preposition *sans*. */
function linkFor(link: string, isTensed: boolean, isPreposition: boolean, language: SyntaxDifferences): string {
  const listed = language.subordination?.links?.find((names) => names.includes(link));
  if (listed) return listed[isTensed ? 0 : 1];
  const { that } = language.words;
  return isTensed && isPreposition && !link.endsWith(that) ? `${link} ${that}` : link;
}

/** The word that calls for the subjunctive, if there is one: *bien que*, *vouloir*, être *possible*. */
function wantsSubjunctive(
  verb: Word,
  request: ClauseRequest,
  link: string | undefined,
  language: SyntaxDifferences,
): boolean {
  const triggers = language.subordination?.subjunctiveAfter;
  if (!triggers || request.question) return false;
  if (link) return triggers.has(linkFor(link, true, request.use === 'prepositional', language));
  const governor = firstOf(verb).head;
  if (!governor || (request.use !== 'complement' && request.use !== 'subject')) return false;
  const predicate = language.verbs.copulas.includes(governor.lemma) ? governor.find('xcomp') : undefined;
  return triggers.has((predicate ?? governor).lemma);
}

/** A subjunctive that the tree didn't ask for keeps its time: bien qu'il *soit parti*; ele queria que eu *saísse*. */
function makeSubjunctive(verb: Word, request: ClauseRequest): void {
  let above = firstOf(verb).head;
  while (above && !requestOf(above)) above = above.head;
  const { tense } = requestOf(above) ?? request;
  request.mood = 'subjunctive';
  request.form = undefined;
  if (tense === 'past' || tense === 'conditional') request.tense = 'conditional';
  else {
    request.perfect ||= request.tense === 'past' && !request.aspect;
    request.tense = request.tense === 'past' && request.aspect ? 'conditional' : 'present';
  }
}

/** Gives an infinitive's subject to the verb above (je vois *Marie* partir), or says that the clause must be finite. */
function keepsInfinitive(verb: Word, request: ClauseRequest, language: SyntaxDifferences): boolean {
  const own = request.passive ? verb.find('obj') : ownSubject(verb);
  if (!own || request.elideSubject || own === request.gap) return true;
  const { perceptionVerbs, hasPersonalInfinitive, subjunctiveAfter } = language.subordination ?? {};
  const governor = verb.base === 'xcomp' && request.use === 'complement' ? verb.head : undefined;
  if (governor && perceptionVerbs?.has(governor.lemma) && !request.passive) {
    governor.attach(own, governor.find('obj') ? 'iobj' : 'obj');
    return true;
  }
  return hasPersonalInfinitive === true && !(governor && isVerb(governor) && subjunctiveAfter?.has(governor.lemma));
}

/** Changes a mood that the language can't use here, and chooses the one that a conjunction or verb calls for. */
export const settleMood: Rule<ClauseRequest> = (verb, request, language) => {
  const { use, gap } = request;
  if (use === 'main' && !request.mood && !request.conjunction) return;
  const link = linkOf(verb, request);
  // *Fumer* tue; sans *partir*.
  const isNominal = use === 'subject' || use === 'complement' || use === 'prepositional';
  const keepsGerund = link ? link === language.words.beforeGerund : use === 'complement' && takesGerund(verb, language);
  if (request.mood === 'gerund' && (isNominal || link) && !keepsGerund) request.mood = 'infinitive';
  // A participle describes only its own subject.
  const isOfSubject = gap?.head === verb && gap.base === (request.passive ? 'obj' : 'nsubj');
  if (gap && !isOfSubject && request.mood !== 'infinitive' && request.mood !== 'subjunctive') request.mood = undefined;
  if (gap && request.mood === 'imperative') request.mood = undefined;

  if (request.mood === 'infinitive' && !keepsInfinitive(verb, request, language)) {
    const isFact = use === 'complement' && !wantsSubjunctive(verb, request, link, language) && !link;
    if (isFact || gap) request.mood = undefined;
    else makeSubjunctive(verb, request);
    if (verb.base === 'xcomp') verb.rel = 'ccomp';
  } else if (!request.mood && wantsSubjunctive(verb, request, link, language)) makeSubjunctive(verb, request);
  if (link && use !== 'complement' && isFiniteClause(request))
    language.subordination?.sequence?.(request, link, firstOf(verb));
};

/** Ele continua *cantando*. */
function takesGerund(verb: Word, { verbs }: SyntaxDifferences): boolean {
  return verbs.gerundAfter?.has(firstOf(verb).head?.lemma ?? '') === true;
}

/** Il essaie *de* partir; prêt *à* partir; la décision *de* partir; un livre *à* lire. */
function infinitivePreposition(
  verb: Word,
  { use, gap, wh }: ClauseRequest,
  language: SyntaxDifferences,
): string | undefined {
  const { words, verbs } = language;
  const governor = firstOf(verb).head;
  if (!governor || wh) return undefined;
  if (use === 'relative') return gap?.silent ? words.purpose : undefined;
  if (use === 'adnominal') return firstOf(verb).base === 'acl' ? words.of : undefined;
  if (use === 'adverbial') return words.inOrderTo;
  if (use !== 'complement') return undefined;
  const listed = governedBy(governor, 'Infinitive', verbs.infinitivePrepositions, language);
  return listed ?? (governor.upos === 'ADJ' && !governor.get('Infinitive') ? words.afterAdjective : undefined);
}

function chooseLink(verb: Word, request: ClauseRequest, language: SyntaxDifferences): string | undefined {
  const { use, mood, question } = request;
  const { that, whether, beforeGerund } = language.words;
  const own = verb.find('expl:subj') ?? ownSubject(verb);
  const hasSubject = own !== undefined && !own.silent;
  const isShared = linkOf(verb, request) !== undefined;
  if (mood === 'infinitive' && !question) return isShared ? undefined : infinitivePreposition(verb, request, language);
  if (mood === 'gerund') return hasSubject || (use !== 'adverbial' && use !== 'main') ? undefined : beforeGerund;
  // *Qu'*il parte.
  if (mood === 'imperative' || (mood === 'subjunctive' && use === 'main')) return hasSubject ? that : undefined;
  if (use === 'main' || use === 'relative' || use === 'comparative') return undefined;
  if (question) return request.wh ? undefined : whether;
  if (!isFiniteClause(request) || (verb.base === 'conj' && request.elideSubject)) return undefined;
  // Parce qu'il pleut et *qu'*il fait froid.
  if (use === 'adverbial' || use === 'prepositional')
    return isShared && language.subordination?.repeatsThat ? that : undefined;
  return that;
}

// *Parce qu'*il pleut; *qu'*il part; *s'*il part; *avant de* partir; *en* partant.
export const subordinate: Rule<ClauseRequest> = (verb, request, language) => {
  const { use, mood, conjunction } = request;
  if (use === 'main' && !conjunction && !mood) return;
  const isTensed = isFiniteClause(request);
  const preposition = verb.all('mark').findLast(({ upos }) => upos === 'ADP');
  if (preposition && !conjunction && !request.question) {
    preposition.lemma = linkFor(preposition.lemma, isTensed, true, language);
    return;
  }
  const link = conjunction ? linkFor(conjunction, isTensed, false, language) : chooseLink(verb, request, language);
  if (!link) return;
  const mark = verb.add(link, isTensed ? 'SCONJ' : 'ADP', 'mark');
  if (link === language.negation.without) mark.Polarity = 'Neg';
};

export const punctuate: Rule<ClauseRequest> = (verb, request, language) => {
  if (verb.base !== 'conj') {
    const isAside = request.mood === 'participle' || language.subordination?.afterComma?.has(request.conjunction ?? '');
    if (!request.restrictive) setOff(verb);
    else if (request.use === 'adverbial' && verb.place !== 'front' && isAside) addComma(verb, 'before');
  }
  // *Hier,* il a plu; *cependant,* il part; but *jamais* il ne pleut.
  for (const word of verb.dependents) {
    const isLight = word.base === 'advmod' && word.Class !== undefined && LIGHT_ADVERBS.has(word.Class);
    if (word.Class === 'linking' || (word.place === 'front' && !isLight && word.Class !== 'wh'))
      addComma(word, 'after');
  }
};

const LIGHT_ADVERBS: ReadonlySet<string> = new Set(['negative', 'degree', 'focus']);
