import { glue, nextSpoken, type Orthography, type OrthographyRule, wordSet } from '@kelma/core/plugin';
import type { EnglishOptions } from '../options.ts';
import { takesAn } from './article.ts';
import { contractWherePossible, joinClitics, joinNot } from './contractions.ts';

// *An hour*, *an "odd" case*, *an $8 ticket*.
const article: OrthographyRule = {
  name: 'a or an, by the next sound',
  word: { upos: 'DET', lemma: 'a' },
  apply(word) {
    const next = nextSpoken(word);
    const sound = next?.upos === 'SYM' ? next.next : next;
    if (sound && takesAn(sound.form)) word.form = 'an';
  },
};

const BEFORE_A_NUMBER = wordSet('$ £ € ¥ # US$');

// *$5*, *5%*, *and/or*.
const symbols: OrthographyRule = {
  name: 'a symbol joins its number',
  word: { upos: ['SYM', 'NOUN', 'CCONJ'], where: (word) => word.form.length === 1 || word.upos === 'SYM' },
  apply(symbol) {
    const { form, previous, next } = symbol;
    if (BEFORE_A_NUMBER.has(form) && next?.upos === 'NUM') glue(symbol);
    const isRange = (form === '-' || form === '–') && previous?.upos === 'NUM';
    if (form === '%' || form === '/' || isRange) symbol.space = '';
    if (form === '/' || isRange) glue(symbol);
  },
};

export function orthography({ contractions }: EnglishOptions): Orthography {
  return { rules: [...(contractions ? [contractWherePossible] : []), joinNot, joinClitics, symbols, article] };
}
