import { chooser, commaSide, hasComma, matcher, ownSubject, type Pattern, WH, type Word } from '@kelma/core/plugin';
import { isThereIs } from '../../agreement/case.ts';
import { OPENERS, RARELY_FIRST } from '../../lexicon/treebanks.ts';
import { ANNOUNCING, IDIOM, OF_CLAUSE, OPENS, PAIRED, SPAN, TOPIC, VERB_FIRST } from '../../marks.ts';
import { RESUMED_CLAUSE } from './places.ts';
import { endsOpen, opensQuotation } from './punctuation.ts';
import { tellsTime } from './relations.ts';

const endsSentence = (phrase: Word): boolean => endsOpen(phrase) && !hasComma(phrase.head, 'before');

const hasCommaBefore: Pattern = { where: (phrase) => commaSide(phrase) === 'before' };
const thereIs: Pattern = { where: isThereIs };

/** The appeal of a phrase that can stand nowhere else, such as a clause with a comma after it. */
const CERTAIN = 9;

/** How readily a phrase opens a statement, by the first row that fits. Any other phrase never does. */
const appealOf = chooser<number>([
  [{ where: opensQuotation }, 10],
  [{ is: [PAIRED, SPAN, ANNOUNCING, IDIOM] }, 0],
  [{ rel: 'advcl:cmp' }, 0],
  [{ lemma: 'sich', lacks: {} }, 0],
  [{ ...hasCommaBefore, not: { rel: 'nsubj' } }, 0],
  [{ where: endsSentence }, 0.25],
  // *Wer mag, der* kommt.
  [{ has: RESUMED_CLAUSE }, CERTAIN],
  [{ rel: 'nsubj', head: thereIs }, 1.5],
  [{ rel: 'nsubj', lemma: ['man', 'er'] }, 4.5],
  [{ rel: 'nsubj' }, 5],
  // Beside a subject, *es* is only there to be first.
  [
    {
      rel: 'expl',
      lemma: 'es',
      head: { has: { rel: 'nsubj' }, not: thereIs },
      where: ({ head }) => !head?.find('csubj'),
    },
    CERTAIN,
  ],
  [{ rel: 'expl', lemma: 'es' }, 4],
  [{ rel: ['advcl', 'ccomp', 'csubj', 'xcomp'], where: (clause) => commaSide(clause) === 'after' }, CERTAIN],
  [{ rel: ['advcl', 'ccomp', 'csubj'], lacks: { rel: 'punct' }, where: ({ head }) => hasComma(head, 'before') }, 8],
  [{ rel: ['advcl', 'ccomp', 'csubj', 'xcomp'] }, 0.5],
  // Wir sind *so* müde.
  [{ rel: 'advmod', lemma: 'so', head: { upos: 'ADJ' } }, 0],
  [{ rel: 'advmod', lemma: OPENERS }, 6],
  [{ rel: 'advmod', lemma: RARELY_FIRST }, 0],
  [{ rel: 'advmod', Class: ['linking', 'place', 'time'] }, 4.7],
  [{ rel: 'advmod', not: { Class: 'negative' } }, 2],
  // *Nach Berlin* tells no time.
  [{ rel: 'obl', upos: 'PROPN', lacks: { rel: 'det' }, has: { rel: 'case', lemma: 'nach' } }, 1],
  [{ rel: 'obl', has: { rel: 'det', lemma: 'dieser' } }, 6],
  [{ rel: 'obl', where: (phrase) => OPENERS.includes(phrase.find('case')?.lemma ?? '') }, 6],
  [{ rel: 'obl', where: tellsTime, head: { has: { rel: 'obj' } } }, 6],
  [{ rel: 'obl', where: tellsTime }, 4.7],
  [{ rel: 'obl:arg', upos: 'PRON' }, 2.5],
  [{ rel: 'obl' }, 3.5],
  [{ rel: 'obj', lemma: ['der', 'dieser'] }, 6],
  // *Einen Ausweg* kenne ich nicht: after the verb it would be *keinen*.
  [{ rel: 'obj', has: { rel: 'det', lemma: 'ein' }, head: { has: { rel: 'advmod', lemma: 'nicht', lacks: {} } } }, 7],
  [{ rel: 'obj', not: { PronType: 'Prs' } }, 1],
]);

/** Wenn es regnet, *dann* bleiben wir. */
const isResumptive = matcher([
  { lemma: 'so', lacks: {}, head: { upos: 'VERB' } },
  { lemma: 'dann', lacks: {}, head: { has: { rel: 'advcl', has: { rel: 'mark', lemma: ['wenn', 'falls'] } } } },
]);

/** Marks the phrase that is likeliest to stand before the finite verb. */
export function chooseTopic(clause: Word): void {
  if (clause.dependents.some((word) => word.is(WH))) return;
  // A clause that leaves its subject unsaid starts with its verb: … und *ging*; *Bin* zufrieden.
  const isImpersonal =
    clause.base !== 'conj' &&
    (clause.find('aux:pass') || (!clause.head && clause.Person === '3' && clause.find('obl')));
  const hasSubject = ownSubject(clause) || clause.all('expl').some(({ lemma }) => lemma === 'es');
  const hasClauseInstead = clause.base !== 'conj' && clause.find('ccomp') && clause.find('cop')?.Person !== '1';
  if (!hasSubject && !isImpersonal && !hasClauseInstead) {
    if (clause.base === 'conj' && !clause.find('aux:pass')) clause.mark(VERB_FIRST);
    return;
  }
  const ofPredicate = clause.find('xcomp')?.dependents.filter((word) => word.is(OF_CLAUSE)) ?? [];
  let topic: Word | undefined;
  let best = 0;
  for (const phrase of [...clause.dependents, ...ofPredicate]) {
    const score = appealOf(phrase) ?? 0;
    if (score > best) {
      topic = phrase;
      best = score;
    }
  }
  // *Tatsache* ist, dass …
  if (best < 1 && clause.find('cop') && (clause.upos === 'NOUN' || clause.upos === 'ADJ')) clause.mark(OPENS);
  else topic?.mark(TOPIC);
  if (!topic || best < CERTAIN) return;
  topic.place ??= 'front';
  const resumptive = topic.base === 'advcl' && clause.all('advmod').find(isResumptive);
  if (resumptive) {
    topic.unmark(TOPIC);
    resumptive.mark(TOPIC);
  }
}
