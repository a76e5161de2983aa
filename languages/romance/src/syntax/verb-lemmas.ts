import type { ClauseRequest, Word } from '@kelma/core/plugin';
import type { Rule, SyntaxDifferences } from './differences.ts';
import { govern } from './prepositions.ts';
import { requestOf } from './subordinators.ts';

/** The preposition before a word's object or infinitive: the user's feature of that name, or the language's own. */
export function governedBy(
  word: Word,
  feature: 'Object' | 'Infinitive',
  { verbs, pronouns }: SyntaxDifferences,
  isReflexive: boolean = requestOf(word)?.reflexive === true,
): string | undefined {
  const given = word.getRare(feature);
  if (given) return given === 'No' ? undefined : given;
  const table = feature === 'Object' ? verbs.objectPrepositions : verbs.infinitivePrepositions;
  const rest = word.find('compound');
  const lemma = rest ? `${word.lemma} ${rest.lemma}` : word.lemma;
  return (isReflexive ? table?.get(`${pronouns.reflexive.subject} ${lemma}`) : undefined) ?? table?.get(lemma);
}

interface VerbParts {
  readonly verb: string;
  readonly isReflexive: boolean;
  readonly clitic: string | undefined;
  readonly rest: string;
  readonly preposition: string | undefined;
}

/** A verb's lemma in its parts: *se rendre compte de* is reflexive, *rendre*, *compte* and *de*. */
export function parseVerb(lemma: string, { pronouns, nouns, verbs }: SyntaxDifferences): VerbParts {
  const se = pronouns.reflexive.subject;
  const plain = lemma.replace(new RegExp(`^(?:${se} |${se[0]}['’])(?=.)|-${se}(?= |$)`), '');
  const words = plain.split(' ');
  const clitic = words.length > 1 && verbs.cliticsInLemmas?.has(words[0] as string) ? words.shift() : undefined;
  const [verb = plain, ...others] = words;
  const last = others.at(-1) ?? '';
  const preposition = nouns.repeatedPrepositions.has(last) || nouns.prepositions?.has(last) ? others.pop() : undefined;
  return { verb, isReflexive: plain !== lemma, clitic, rest: others.join(' '), preposition };
}

/** Whether a lemma is more than a plain verb. */
export const isPhrasal = (lemma: string): boolean => /[ '’-]/.test(lemma);

// *Se souvenir*, *lembrar-se*; *mettre à jour*; *avoir besoin de*.
export const splitVerb: Rule<ClauseRequest> = (language) => (verb, request, context) => {
  if (isPhrasal(verb.lemma)) {
    const parts = parseVerb(verb.lemma, language);
    verb.lemma = parts.verb;
    context.lookUp(verb);
    request.reflexive ||= parts.isReflexive;
    if (parts.clitic) verb.add(parts.clitic, 'PRON', 'expl:comp').Class = 'clitic';
    const complement = verb.find('obj') ?? verb.find('xcomp');
    const governs = parts.preposition && (complement || verb.find('ccomp') || verb.find('obl:arg'));
    const rest = governs ? parts.rest : [parts.rest, parts.preposition ?? ''].join(' ').trim();
    if (rest) verb.add(rest, 'X', 'compound');
    if (parts.preposition && complement?.base === 'obj') verb.set('Object', parts.preposition);
    const isUnmarked = complement?.base === 'xcomp' && !complement.find('mark') && !complement.find('case');
    if (parts.preposition && isUnmarked) govern(complement, parts.preposition, language);
  }
  const given = verb.getRare('Pronominal');
  const isPronominal = given ? given === 'Yes' : language.verbs.pronominal?.has(verb.lemma) && !request.passive;
  if (isPronominal) request.reflexive = true;
};
