import { expect, it } from 'vitest';
import { fuzzFiles } from '../tools/fuzz/files.ts';
import { TAGS } from '../tools/languages.ts';

it.each(TAGS)('a damaged file in %s is realised, or refused with a KelmaError', async (tag) => {
  expect(await fuzzFiles(tag, 2000, 1)).toEqual([]);
});
