import { capitalised, type Orthography, type OrthographyRule } from '@kelma/core/plugin';
import { contractArticle } from './contractions.ts';
import { strandParticle } from './particles.ts';
import { oldSpelling } from './sharp-s.ts';
import { compound, suspendedHyphen, zuInside } from './word-forming.ts';

const nounCapital: OrthographyRule = {
  name: 'a noun starts with a capital',
  word: {
    upos: 'NOUN',
    where: ({ source, form }) => !source && form.charCodeAt(0) >= 97 && /^\p{Ll}{3,}$/u.test(form),
  },
  apply(noun) {
    if (noun.space !== '') noun.form = capitalised(noun.form);
  },
};

export const orthography: Orthography = {
  quotes: ['„', '“'],
  rules: [strandParticle, contractArticle, zuInside, nounCapital, compound, oldSpelling, suspendedHyphen],
};
