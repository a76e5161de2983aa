import { matchEnding, memoise, type Word } from '@kelma/core/plugin';
import { ADJECTIVE_PAIRS, ADJECTIVE_PLACES } from '../lexicon/adjective-order.generated.ts';
import { nearness } from '../lexicon/adjectives.ts';

const learnedPlace = memoise((lemma) => matchEnding(ADJECTIVE_PLACES, lemma)?.value);

const isAttested = (first: Word, second: Word): boolean =>
  matchEnding(ADJECTIVE_PAIRS, `${first.lemma} ${second.lemma}`) !== undefined;

/** *The largest old green* ball. Classes decide between themselves, and attested pairs decide the rest. */
export function compareAdjectives(a: Word, b: Word): number {
  const byDegree = Number(isGraded(b)) - Number(isGraded(a));
  if (byDegree !== 0) return byDegree;
  if (!a.Class || !b.Class || a.Class === b.Class) {
    if (isAttested(a, b)) return -1;
    if (isAttested(b, a)) return 1;
  }
  return nearness(a.lemma, a.Class, learnedPlace(a.lemma)) - nearness(b.lemma, b.Class, learnedPlace(b.lemma));
}

function isGraded(adjective: Word): boolean {
  return adjective.Degree === 'Sup' || adjective.all('advmod').some(({ Degree }) => Degree === 'Sup');
}
