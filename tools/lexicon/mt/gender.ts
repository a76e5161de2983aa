import type { Text } from './text.ts';

const DEMONSTRATIVES = new Map([
  ['dan', 'm'],
  ['dak', 'm'],
  ['din', 'f'],
  ['dik', 'f'],
]);

/** Words that agree with the noun straight before them. */
const FOLLOWERS = new Map([
  ...'ieħor wieħed ġdid kbir żgħir tajjeb kollu sħiħ twil qasir qawwi nnifsu innifsu malti ewlieni sabiħ'
    .split(' ')
    .map((word) => [word, 'm'] as const),
  ...'waħda ġdida kbira żgħira tajba sħiħa twila qasira qawwija nnifisha innifisha maltija ewlenija sabiħa'
    .split(' ')
    .map((word) => [word, 'f'] as const),
]);

/** The gender that the text gives a noun: *din il-liġi*, *liġi ġdida*. Against its ending, it takes clear evidence. */
export function genderInText({ sentences }: Text): (noun: string) => string | undefined {
  const votes = new Map<string, string[]>();
  const vote = (noun: string | undefined, gender: string | undefined): void => {
    if (noun && gender && !votes.get(noun)?.push(gender)) votes.set(noun, [gender]);
  };
  for (const words of sentences) {
    for (const [i, word] of words.entries()) {
      const isArticle = /^i?[lċdnrstxzż]-$/.test(words[i + 1] ?? '');
      if (isArticle) vote(words[i + 2]?.replace(/^i(?=[sżx][^aeiou])/, ''), DEMONSTRATIVES.get(word));
      // After *ta'* the adjective may belong to an earlier noun.
      if (!/^ta(.-|')$/.test(words[i - 2] ?? '')) vote(words[i - 1], FOLLOWERS.get(word));
    }
  }
  return (noun) => {
    const genders = votes.get(noun) ?? [];
    const usual = /[aà]$|joni$/.test(noun) ? 'f' : 'm';
    const against = genders.filter((gender) => gender !== usual).length;
    if (against >= (/[ie]$/.test(noun) ? 1 : 3) && against > 3 * (genders.length - against))
      return usual === 'f' ? 'm' : 'f';
    return genders.length > 2 * against ? usual : undefined;
  };
}
