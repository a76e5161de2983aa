import { Rolldown } from 'tsdown';
import { expect, it } from 'vitest';
import { LAZY_PATTERNS } from './build-patterns.ts';

it('makes patterns with Unicode properties at first use, and they match as before', async () => {
  const source = String.raw`
    export const greeting = 'żż 😀';
    export const isCapital = (text) => /^\p{Lu}\/?$/u.test(text);
    export const firstLetter = (text) => /\p{L}/gu.exec(text)?.[0];
    export function isMark(text) { return /\p{P}/u.test(text); }`;
  const files = { name: 'source', resolveId: (id) => id, load: () => source };
  const { output } = await Rolldown.build({ input: 'a.js', plugins: [files, LAZY_PATTERNS], write: false });
  expect(output[0].code.match(/new RegExp/g)).toHaveLength(2);
  const { isCapital, firstLetter, isMark } = await import(`data:text/javascript,${encodeURIComponent(output[0].code)}`);
  expect(['Ż', 'Ż/', 'ż'].map(isCapital)).toEqual([true, true, false]);
  expect(['ab', 'ab'].map(firstLetter)).toEqual(['a', 'a']);
  expect(['«', 'a'].map(isMark)).toEqual([true, false]);
});
