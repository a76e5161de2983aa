import { type ClauseRequest, isFiniteClause, isVerb, ownSubject, type Word, wordSet } from '@kelma/core/plugin';
import { BEFORE_CLAUSE } from '../lexicon/prepositions.ts';
import { CHAIN_WITH_LI, withoutHelpingVowel } from '../lexicon/verbs.ts';
import { splitFixed } from './prepositions.ts';

const FIT_FOR = wordSet('lest tajjeb faċli diffiċli kbir żgħir utli biżżejjed kmieni tard');

/** Where other languages have an infinitive or a gerund, Maltese has the imperfect, after one of these or bare. */
function beforeChainedVerb(verb: Word, request: ClauseRequest): string | undefined {
  const { use, mood, gap } = request;
  const governor = verb.head;
  if (mood === 'participle')
    return (verb.base === 'acl' && verb.VerbForm === 'Fin') || (verb.base === 'acl' && verb.find('aux:pass'))
      ? 'li'
      : undefined;
  if (use === 'adverbial')
    return mood === 'infinitive'
      ? 'biex'
      : request.perfect
        ? 'wara li'
        : verb.place === 'front'
          ? 'waqt li'
          : undefined;
  if (use === 'relative') return mood === 'infinitive' && gap?.base !== 'nsubj' ? 'biex' : 'li';
  if (use === 'subject' || use === 'adnominal') return 'li';
  if (use !== 'complement' || !governor) return undefined;
  // Lest *biex* jitlaq; kuntent *li* jarak; kapaċi jgħum.
  if (!isVerb(governor)) return FIT_FOR.has(governor.lemma) ? 'biex' : governor.lemma === 'kapaċi' ? undefined : 'li';
  const subject = ownSubject(verb);
  return (subject && !subject.silent) ||
    governor.lemma === 'kien' ||
    CHAIN_WITH_LI.has(withoutHelpingVowel(governor.lemma))
    ? 'li'
    : undefined;
}

function subordinatorOf(verb: Word, request: ClauseRequest): string | undefined {
  const { use, conjunction, question, wh } = request;
  if (conjunction) return BEFORE_CLAUSE.get(conjunction) ?? conjunction;
  if (use === 'main' || use === 'prepositional' || use === 'comparative') return undefined;
  if (question && use !== 'relative') return wh ? undefined : 'jekk';
  if (!isFiniteClause(request)) return verb.base === 'conj' ? undefined : beforeChainedVerb(verb, request);
  return use === 'adverbial' || request.mood === 'imperative' ? undefined : 'li';
}

// *Li* kiteb; *jekk* kitebx; *biex* jikteb; *għax* telaq.
export function subordinate(verb: Word, request: ClauseRequest): void {
  markSubjectless(verb, request);
  const lemma = subordinatorOf(verb, request);
  if (lemma) splitFixed(verb.add(lemma, 'SCONJ', 'mark'));
}

/** What agreement needs to know of a clause without a subject: whether it shares one. */
function markSubjectless(verb: Word, request: ClauseRequest): void {
  if (ownSubject(verb)) return;
  if (!isFiniteClause(request)) {
    verb.Clause ??= 'chained';
    if (request.mood === 'infinitive' && verb.base === 'acl') verb.Class = 'purpose';
  } else if (verb.base !== 'conj' && request.use !== 'prepositional' && request.mood === undefined)
    verb.Class ??= 'impersonal';
}
