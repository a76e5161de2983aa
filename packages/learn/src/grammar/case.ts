import type { AssignRule, Word } from '@kelma/core/plugin';
import { groups, shareOf } from '../tally.ts';
import { NEARLY_ALWAYS, usualValue } from './usual-values.ts';

/** The case of a noun: by its adposition, else by its relation. */
export function caseRules(words: readonly Word[]): { governed: AssignRule[]; byRole: AssignRule[] } {
  const upos = ['NOUN', 'PROPN', 'PRON'] as const;
  const nouns = words.filter((word) => word.upos === 'NOUN');
  if (shareOf(nouns, (noun) => noun.Case) < NEARLY_ALWAYS) return { governed: [], byRole: [] };
  const keysByCase = <Key>(kinds: Map<Key, Word[]>): [string, Key[]][] => [
    ...groups(kinds.keys(), (key) => usualValue(kinds.get(key) ?? [], 'Case', 0.4)),
  ];
  const plain = nouns.filter((noun) => !noun.find('case'));
  return {
    governed: keysByCase(groups(nouns, (noun) => noun.find('case')?.lemma)).map(([Case, lemma]) => ({
      name: `adpositions that govern Case=${Case}`,
      word: { upos, has: { rel: 'case', lemma: lemma.sort() } },
      gets: { Case },
    })),
    byRole: keysByCase(groups(plain, (noun) => noun.base)).map(([Case, rel]) => ({
      name: `relations that have Case=${Case}`,
      word: { upos, rel },
      gets: { Case },
    })),
  };
}
