import { expect, it } from 'vitest';
import { hasSpace } from './spaces.ts';

it("takes Unicode's white space and four control characters for spaces, and nothing else", () => {
  const characters = Array.from({ length: 0x10000 }, (_, code) => String.fromCharCode(code));
  const expected = characters.filter((each) => /\p{White_Space}/u.test(each) || (each >= '\x1c' && each <= '\x1f'));
  expect(characters.filter((each) => hasSpace(`a${each}b`))).toEqual(expected);
});
