import { addPreposition, type ClauseRequest, type Word } from '@kelma/core/plugin';
import type { Rule, SyntaxDifferences } from './differences.ts';
import { govern } from './prepositions.ts';
import { requestOf } from './subordinators.ts';

/** What a verb is listed by. */
export interface ListedParts {
  readonly verb: string;
  readonly rest: string;
  readonly isReflexive: boolean;
}

export interface VerbParts extends ListedParts {
  readonly clitic: string | undefined;
  readonly preposition: string | undefined;
}

/** Whether a lemma is more than a plain verb. */
const isPhrasal = (lemma: string): boolean => /[ '’-]/.test(lemma);

/** A verb's lemma in its parts: *se rendre compte de* is reflexive, *rendre*, *compte* and *de*. */
export function parseVerb(lemma: string, { pronouns, nouns, verbs }: SyntaxDifferences): VerbParts {
  if (!isPhrasal(lemma))
    return { verb: lemma, isReflexive: false, clitic: undefined, rest: '', preposition: undefined };
  const se = pronouns.reflexive.subject;
  const plain = lemma.replace(new RegExp(`^(?:${se} |${se[0]}['’])(?=.)|-${se}(?= |$)`), '');
  const words = plain.split(' ');
  const clitic = words.length > 1 && verbs.cliticsInLemmas?.has(words[0] as string) ? words.shift() : undefined;
  const [verb = plain, ...others] = words;
  const last = others.at(-1) ?? '';
  const preposition = nouns.repeatedPrepositions.has(last) || nouns.prepositions?.has(last) ? others.pop() : undefined;
  return { verb, isReflexive: plain !== lemma, clitic, rest: others.join(' '), preposition };
}

/** The parts of a word whose own rules have yet to run, with the reflexive that it will get. */
export function partsOf(word: Word, language: SyntaxDifferences): VerbParts {
  const parts = parseVerb(word.lemma, language);
  const getsReflexive = requestOf(word)?.reflexive || language.verbs.pronominal?.has(parts.verb);
  return getsReflexive ? { ...parts, isReflexive: true } : parts;
}

/** A verb as the language's lists have it: `se rendre compte`, `avoir besoin`. */
export function listedName({ verb, rest, isReflexive }: ListedParts, { pronouns }: SyntaxDifferences): string {
  const name = rest ? `${verb} ${rest}` : verb;
  return isReflexive ? `${pronouns.reflexive.subject} ${name}` : name;
}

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
    // Tem certeza *de* que quer sair; but il a besoin que tu partes.
    const clause = language.subordination?.keepsPreposition ? verb.find('ccomp') : undefined;
    if (
      parts.preposition &&
      clause?.find('mark')?.lemma === language.words.that &&
      parts.preposition !== language.words.that
    )
      addPreposition(clause, parts.preposition);
  }
  const given = verb.getRare('Pronominal');
  const isPronominal = given ? given === 'Yes' : language.verbs.pronominal?.has(verb.lemma) && !request.passive;
  if (isPronominal) request.reflexive = true;
};
