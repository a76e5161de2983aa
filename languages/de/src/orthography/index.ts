import type { Orthography } from '@kelma/core/plugin';
import { contractArticle } from './contractions.ts';
import { strandParticle } from './particles.ts';
import { oldSpelling } from './sharp-s.ts';
import { compound, suspendedHyphen, zuInside } from './word-forming.ts';

export const orthography: Orthography = {
  quotes: ['„', '“'],
  rules: [strandParticle, contractArticle, zuInside, compound, oldSpelling, suspendedHyphen],
};
