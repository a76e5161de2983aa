import { type DependencyTree, parseConllu } from '@kelma/core';
import { readData } from '../../data.ts';

export function readTreebanks(folder: string, names: readonly string[]): DependencyTree[] {
  return names.flatMap((name) => parseConllu(readData(`ud/${folder}/${name}.conllu.gz`)));
}

/** The lemmas whose observations are mostly `true`, and at least `minCount` times. */
function mostly(observations: readonly (readonly [string, boolean])[], minCount: number): string[] {
  const counts = new Map<string, { yes: number; no: number }>();
  for (const [lemma, isSo] of observations) {
    const count = counts.get(lemma) ?? { yes: 0, no: 0 };
    count[isSo ? 'yes' : 'no']++;
    counts.set(lemma, count);
  }
  return [...counts]
    .flatMap(([lemma, { yes, no }]) => (yes >= minCount && yes > no && /^\p{Ll}+$/u.test(lemma) ? [lemma] : []))
    .sort();
}

/** The adjectives that mostly stand before their noun. */
export function learnPrenominal(trees: readonly DependencyTree[]): string {
  const adjectives = trees.flatMap(({ words }) =>
    words.filter(({ upos, deprel }) => upos === 'ADJ' && deprel === 'amod'),
  );
  return mostly(
    adjectives.map(({ lemma = '', id, head }) => [lemma, id < head]),
    2,
  ).join(' ');
}

/** The nouns that are mostly feminine where they have the form of their lemma. */
export function mostlyFeminine(trees: readonly DependencyTree[]): Set<string> {
  const nouns = trees.flatMap(({ words }) =>
    words.filter(
      ({ upos, feats, form, lemma = '' }) =>
        upos === 'NOUN' && feats?.Gender && form?.toLowerCase().startsWith(lemma) && form.length <= lemma.length + 1,
    ),
  );
  return new Set(
    mostly(
      nouns.map(({ lemma = '', feats }) => [lemma, feats?.Gender === 'Fem']),
      1,
    ),
  );
}
