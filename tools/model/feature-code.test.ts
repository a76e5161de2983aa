import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { FEATURES_FILE, featureCode } from './feature-code.ts';

test('the code that hashes features is that of the templates', () => {
  expect(readFileSync(FEATURES_FILE, 'utf8')).toBe(featureCode());
});
