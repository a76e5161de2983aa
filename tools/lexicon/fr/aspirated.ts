import { learnEndings } from '@kelma/learn';
import { ASPIRATED, MUTE } from './corrections.ts';
import { readFacts } from './sources.ts';

/** Which words have an *h aspiré*. They are written backwards, so that the table's endings are their beginnings. */
export function learnAspirated(): string {
  const words = new Map<string, string>();
  for (const [lemma, , { HAspire }] of readFacts()) {
    if (/^h\p{Ll}+$/u.test(lemma) && words.get(lemma) !== 'Yes') words.set(lemma, HAspire ?? 'No');
  }
  for (const lemma of ASPIRATED) words.set(lemma, 'Yes');
  for (const lemma of MUTE) words.set(lemma, 'No');
  return learnEndings(new Map([...words].map(([lemma, value]) => [[...lemma].reverse().join(''), [value]])), {
    minGain: 1,
    minShare: 0.9,
    fallback: 'Yes',
  });
}
