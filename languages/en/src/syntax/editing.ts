import {
  type ChainReading,
  type ClauseChange,
  type Editing,
  type GivenClause,
  isVerb,
  ownSubject,
  resolveConjuncts,
  subjectOf,
  type Word,
} from '@kelma/core/plugin';
import { PERSONAL_PRONOUNS, personalLemma } from '../lexicon/pronouns.ts';
import { MODALS } from '../lexicon/verbs.ts';
import { inflectPronoun } from '../morphology/pronouns.ts';
import { shortForm } from '../orthography/contractions.ts';
import { negativeIn } from './negation.ts';

const isContracted = (form = ''): boolean => /^(?:n?['’]\w+|nt|s|m|re|ve|ll)$/i.test(form);

/** The *not* of the clause, which follows its first verb; not that of *I told him not to*. */
function notOf({ head, finite }: GivenClause): Word | undefined {
  return head
    .all('advmod')
    .find(({ lemma, position }) => /^n[o']t$/.test(lemma) && position > (finite?.position ?? -1));
}

function observe(clause: GivenClause): void {
  const { head, finite } = clause;
  const subject = head.find('expl') ?? ownSubject(head);
  const isOperator = finite !== undefined && (finite !== head || head.lemma === 'be');
  // Here *is the list* has its subject last, and is no inversion.
  const isInverted =
    isOperator &&
    subject &&
    finite.position < subject.position &&
    (subject.position < head.position || subject.base === 'expl');
  if (isInverted) head.Clause = 'inverted';
  else if (head.Clause === 'inverted') head.Clause = head.find('cop') && 'plain';
  const not = notOf(clause);
  if (not) not.assign({ Class: 'negation' }).lemma = 'not';
  if (isInverted) leanOnVerb(not);
}

/** *Didn't* she go? */
function leanOnVerb(not: Word | undefined): void {
  if (not && isContracted(not.source?.form)) not.Class = 'clitic';
}

function release(clause: GivenClause, change: ClauseChange): Word[] {
  const { head, finite } = clause;
  // Was made *to* wait.
  const infinitive = change === 'voice' && head.Voice !== 'Pass' ? head.find('xcomp') : undefined;
  if (infinitive?.VerbForm === 'Inf' && !infinitive.find('mark') && head.lemma !== 'let')
    infinitive.add('to', 'PART', 'mark');
  if (change !== 'question') return [];
  leanOnVerb(notOf(clause));
  // Was it cooked and [was] served?
  for (const conjunct of head.all('conj')) {
    const same = conjunct.dependents.find(
      ({ lemma, VerbForm, base }) => lemma === finite?.lemma && VerbForm === 'Fin' && base !== 'conj',
    );
    if (same && finite !== head && !ownSubject(conjunct) && !conjunct.find('advmod') && same.dependents.length === 0)
      same.detach();
  }
  return [];
}

const TENSE_OF_MODAL = new Map<string, ChainReading['request']>([
  ['will', { tense: 'future' }],
  ['would', { tense: 'conditional' }],
  ['could', { tense: 'past', modal: 'can' }],
  ['might', { tense: 'conditional', modal: 'may' }],
]);

// *Will not have* been seen: the future, negated and perfect, of *been seen*.
function readChain(clause: GivenClause, change: ClauseChange): ChainReading {
  const { head, finite } = clause;
  const not = notOf(clause);
  const request: ChainReading['request'] = {
    tense: finite?.Tense === 'Past' ? 'past' : 'present',
    negated: not !== undefined,
  };
  const verbs = clause.verbs.filter((verb) => verb.base !== 'aux' || verb.lemma !== 'do');
  const spent = [...clause.verbs.filter((verb) => !verbs.includes(verb)), ...(not ? [not] : [])];
  const spend = (test: (verb: Word) => boolean): Word | undefined => {
    const verb = verbs.length > 1 && verbs[0]?.base === 'aux' && test(verbs[0]) ? verbs.shift() : undefined;
    if (verb) spent.push(verb);
    return verb;
  };
  if (change === 'tense') {
    const modal = spend(({ lemma }) => MODALS.has(lemma))?.lemma;
    if (modal) Object.assign(request, TENSE_OF_MODAL.get(modal) ?? { modal });
    if (!request.modal && spend(({ lemma }) => lemma === 'have')) request.perfect = true;
    if (spend(({ lemma }) => lemma === 'be' && verbs[1]?.Tense === 'Pres')) request.aspect = 'progressive';
  }
  const verb = verbs.find((each) => each !== head) ?? (isVerb(head) ? head : (finite as Word));
  // *Did* he get hurt?
  if (verb.lemma === 'get' || (verb.lemma === 'do' && verb === head && !not)) verb.upos = 'VERB';
  return { request, spent, verb };
}

/** Beside an adjective that heads its clause, an adverb with no class would be taken for one of degree. */
function classifyNot(verb: Word): void {
  for (const word of verb.all('advmod')) if (word.lemma === 'not') word.Class ??= 'negation';
}

function changePronoun(word: Word, features: Record<string, string | undefined>): boolean {
  if (word.upos !== 'PRON' || !PERSONAL_PRONOUNS.has(word.lemma)) return false;
  if (features.Person === '3' && word.Person !== '3') word.Gender ??= 'Masc';
  word.assign(features);
  word.lemma = personalLemma(word.Person, word.Number, word.Gender);
  return true;
}

function restyle(word: Word, given: string): void {
  const { previous } = word;
  if (word.Reflex === 'Yes' && PERSONAL_PRONOUNS.has(word.lemma)) {
    word.lemma = personalLemma(word.Person, word.Number, word.Gender);
    word.form = inflectPronoun(word);
  } else if (word.lemma === 'not' && isContracted(given)) {
    // I *am not*, but *aren't* I?
    const isInverted = word.head?.Clause === 'inverted' && previous?.form === 'am';
    if (isInverted || shortForm(word)) word.form = "n't";
    else word.Class = 'negation';
  } else if (isVerb(word) && isContracted(given)) word.form = shortForm(word) ?? word.form;
}

/** Whoever does what a verb says; for *an attempt to hide*, whoever makes it. */
function actorOf(word: Word | undefined): Word | undefined {
  if (!word) return undefined;
  const subject = isVerb(word) || word.find('cop') ? subjectOf(word) : undefined;
  const first = word.base === 'conj' ? (word.head as Word) : word;
  return subject && !(subject === first.head && first.VerbForm === 'Inf') ? subject : actorOf(word.head);
}

function retag(word: Word, xpos: string): string | undefined {
  if (xpos.startsWith('NN')) return xpos.replace(/S?$/, word.Number === 'Plur' ? 'S' : '');
  if (!xpos.startsWith('VB')) return undefined;
  if (word.VerbForm === 'Inf' || word.Mood === 'Imp') return 'VB';
  if (word.VerbForm !== 'Fin') return word.Tense === 'Past' ? 'VBN' : 'VBG';
  if (word.Tense === 'Past') return 'VBD';
  return word.Person === '3' && word.Number !== 'Plur' ? 'VBZ' : 'VBP';
}

export const editing: Editing = {
  observe,
  readChain,
  release,
  isNegated: (head) =>
    [head, ...head.dependents].some(
      (word) => /^n[o']t$/.test(word.lemma) || (word.base !== 'conj' && negativeIn(word)),
    ),
  rules: {
    chain: ['verb chain', classifyNot],
    negation: ['negative words'],
    question: ['ask'],
    voice: ['passive', 'verb chain'],
  },
  changePronoun,
  quantifiers: `every all, each all, much many, another other, - several, - both, - few, - numerous, - various,
    - multiple, either -, neither -, single -`,
  singularArticle: 'a',
  agreement: [
    {
      // They hurt *themselves*.
      name: 'a reflexive agrees with the subject, or with the word that it stresses',
      word: { upos: 'PRON', Reflex: 'Yes', not: { rel: ['conj', 'appos'] } },
      takes: ['Person', 'Number', 'Gender'],
      from: (pronoun) => (pronoun.base === 'nmod' && !pronoun.find('case') ? pronoun.head : actorOf(pronoun.head)),
      coordinated: resolveConjuncts({ alternatives: ['or', 'nor'] }),
    },
    { name: 'a reflexive is otherwise third person', word: { upos: 'PRON', Reflex: 'Yes' }, gets: { Person: '3' } },
  ],
  restyle,
  retag,
};
