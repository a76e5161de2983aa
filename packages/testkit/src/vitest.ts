import { createRealiser, type Language } from '@kelma/core';
import { describe, expect, it } from 'vitest';
import { plain, readCases, runCase } from './cases.ts';

/** Makes a test of each case in the `.txt` files of a folder. */
export function describeCases(language: Language, folder: string | URL): void {
  const realiser = createRealiser(language);
  for (const [file, cases] of readCases(folder)) {
    describe(`${language.name}: ${file}`, () => {
      for (const each of cases) {
        it(`line ${each.line}, ${each.topic}: ${each.expected[0]}`, () => {
          const actual = plain(runCase(realiser, each));
          const accepted = each.expected.map(plain);
          expect(actual).toBe(accepted.includes(actual) ? actual : accepted[0]);
        });
      }
    });
  }
}
