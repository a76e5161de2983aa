import type { Word } from '@kelma/core/plugin';
import type { LexiconDifferences } from './differences.ts';

// Une *belle* maison, but une maison *blanche*.
export function describeAdjective(adjective: Word, language: LexiconDifferences): void {
  const { lemma, source } = adjective;
  const position = adjective.getRare('Position');
  const isListed = language.prenominalAdjectives?.has(lemma) || (source && language.oftenPrenominal?.has(lemma));
  if (position === undefined ? isListed : position === 'Pre') adjective.Class ??= 'prenominal';
}
