import { glue, type OrthographyRule, wordSet } from '@kelma/core/plugin';

const BEFORE_A_NUMBER = wordSet('$ £ € ¥ # US$');

// *$5*, *5%*, *and/or*.
export const symbols: OrthographyRule = {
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
