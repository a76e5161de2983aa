import { ownSubject } from '../syntax/roles.ts';
import type { Word } from '../tree/word.ts';
import type { Resolution } from './declarations.ts';

/**
 * What a verb, auxiliary or predicate is said of: its own subject, the one that it shares with a first conjunct,
 * the object or subject above an `xcomp`, or the noun that a participle modifies.
 */
export function subjectOf(word: Word): Word | undefined {
  let clause: Word | undefined = word.base === 'aux' || word.base === 'cop' ? word.head : word;
  while (clause) {
    const subject = ownSubject(clause);
    if (subject) return subject;
    const { base, head }: Word = clause;
    if (base === 'acl' && clause.rel !== 'acl:relcl') return head;
    const controller = base === 'xcomp' ? head?.find('obj') : undefined;
    if (controller) return controller;
    clause = base === 'conj' || base === 'xcomp' ? head : undefined;
  }
  return undefined;
}

/** The noun that a relative pronoun stands for. */
export function antecedentOf(pronoun: Word): Word | undefined {
  if (pronoun.antecedent) return pronoun.antecedent;
  let clause = pronoun.head;
  while (clause && clause.base !== 'acl' && clause.rel !== 'advcl:relcl' && clause.rel !== 'advcl:cleft') {
    clause = clause.head;
  }
  return clause?.head;
}

/** How a language resolves the features of conjuncts. */
export interface ConjunctResolution {
  /** The conjunctions after which the last conjunct decides: *or*. */
  readonly alternatives: readonly string[];
  /** The gender of a mixed group. */
  readonly mixedGender?: string;
}

/** *Mary and I* is first person plural: the lowest person, and the gender that all share. */
export function resolveConjuncts({ alternatives, mixedGender }: ConjunctResolution): Resolution {
  return (conjuncts) => {
    const last = conjuncts.at(-1) as Word;
    if (last.all('cc').some(({ lemma }) => alternatives.includes(lemma))) {
      return { Number: last.Number, Person: last.Person, Gender: last.Gender };
    }
    return {
      Number: 'Plur',
      Person: ['1', '2'].find((person) => conjuncts.some((word) => word.Person === person)) ?? '3',
      Gender: conjuncts.every((word) => word.Gender === last.Gender) ? last.Gender : mixedGender,
    };
  };
}
